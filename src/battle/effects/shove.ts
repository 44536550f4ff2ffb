import type { Effect } from "../../army/traits.ts";
import type { Point } from "../../core/grid.ts";
import type { Emit } from "../../core/rules.ts";
import { directionTo, distance, tileBeside } from "../board.ts";
import { despawn, hurt } from "../combat/harm.ts";
import type { BattleEvent } from "../events.ts";
import { type Fighter, isMob, isNest, isStanding } from "../fighter.ts";
import { countDeed } from "../goals.ts";
import { isDug, isPit } from "../ground.ts";
import { type BattleState, fighterAt } from "../state.ts";
import { announceModifiers } from "../traits/announce.ts";
import { adjusted, figureOf } from "../traits/figures.ts";
import { doerOf, type EffectRule, type Occasion, react, sizeOf } from "../traits/reactions.ts";

/** The way that was chosen for a spell, or else away from where the shove comes from. */
function directionOf(
  target: Fighter,
  { to }: Effect,
  { direction, holder, other }: Occasion,
): Point | undefined {
  const origin = to === "self" || to === "beside_other" ? other : holder;
  return (
    direction ?? (origin && origin.tile !== target.tile ? directionTo(origin.tile, target.tile) : undefined)
  );
}

/** No squad and no leader does, whatever its tier. */
export function fitsPit(state: BattleState, target: Fighter, shover: Fighter): boolean {
  return (
    isMob(target) && target.duty !== "leader" && target.profile.rank <= figureOf(state, shover, "pit_tier")
  );
}

/** Moves the target, and says whether something stopped it short. */
function slide(
  state: BattleState,
  target: Fighter,
  direction: Point,
  tiles: number,
  shover: Fighter,
): boolean {
  for (let step = 0; step < tiles && !isPit(state, target.tile); step++) {
    const next = tileBeside(state.board, target.tile, direction);
    if (!next || fighterAt(state, next)) return true;
    if (isPit(state, next) ? !fitsPit(state, target, shover) : !next.open) return true;
    target.tile = next;
  }
  return false;
}

function swallow(state: BattleState, mob: Fighter, occasion: Occasion, emit?: Emit<BattleEvent>): void {
  const { tile } = mob;
  despawn(state, mob, "pit", { by: doerOf(occasion), chain: occasion.chain }, emit);
  if (!isDug(state, tile)) return;
  state.dugPits = state.dugPits.filter((index) => index !== tile.index);
  emit?.({ type: "pit_filled", at: tile.point });
}

/** The collision's damage and the tier that fits a pit are figures of the one who pushes. */
function push(
  state: BattleState,
  target: Fighter,
  direction: Point,
  force: number,
  occasion: Occasion,
  emit?: Emit<BattleEvent>,
): void {
  const { holder, chain } = occasion;
  const pushable = isMob(target) || (isMob(holder) && target.profile.side === "squad");
  if (occasion.slipped && target === occasion.other) return;
  if (force <= 0 || !pushable || !isStanding(target)) return;
  const { id, tile: from } = target;
  const tiles = isNest(target) ? 0 : adjusted(state, target, "shove_taken", force);
  if (tiles === 0) {
    emit?.({ type: "shove_resisted", id, at: from.point });
    return;
  }
  const blocked = slide(state, target, direction, tiles, holder);
  emit?.({ type: "shoved", id, from: from.point, to: target.tile.point, direction, blocked });
  const hasMoved = target.tile !== from;
  if (isPit(state, target.tile)) swallow(state, target, occasion, emit);
  if (blocked) collide(state, target, direction, occasion, emit);
  if (hasMoved) react(state, "shove", holder, { other: target, chain }, emit);
}

/** A shove that passes on only ever goes farther the same way, so it ends. */
function collide(
  state: BattleState,
  target: Fighter,
  direction: Point,
  occasion: Occasion,
  emit?: Emit<BattleEvent>,
): void {
  const { holder, chain } = occasion;
  if (isMob(target)) countDeed(state, "collision");
  const ahead = tileBeside(state.board, target.tile, direction);
  const blocker = fighterAt(state, ahead);
  if (emit) announceModifiers(state, holder, ["collision_damage"], emit);
  const amount = figureOf(state, holder, "collision_damage");
  const collision = { amount, cause: "collision", by: doerOf(occasion), chain } as const;
  hurt(state, target, collision, emit);
  if (blocker) hurt(state, blocker, collision, emit);
  react(state, "collision", holder, { other: target, chain }, emit);
  if (!blocker || blocker.tile !== ahead || !isStanding(blocker) || isMob(blocker) !== isMob(target)) return;
  const force = figureOf(state, holder, "shove_chain");
  if (emit && force > 0) announceModifiers(state, holder, ["shove_chain"], emit);
  push(state, blocker, direction, force, occasion, emit);
}

/** Anyone shoves mobs, and only mobs shove squads. */
export const shove: EffectRule = (state, target, effect, occasion, emit) => {
  const direction = directionOf(target, effect, occasion);
  if (direction) push(state, target, direction, sizeOf(state, effect, occasion), occasion, emit);
};

/** A shove towards the holder, which stops short of it. */
export const pull: EffectRule = (state, target, effect, occasion, emit) => {
  const { tile } = occasion.holder;
  if (!tile.open) return;
  const direction = directionTo(target.tile, tile);
  const gap = Math.max(Math.abs(tile.x - target.tile.x), Math.abs(tile.y - target.tile.y));
  const room = distance(tile, target.tile) === gap ? gap - 1 : gap;
  push(state, target, direction, Math.min(room, sizeOf(state, effect, occasion)), occasion, emit);
};
