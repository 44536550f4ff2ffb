import type { Effect } from "../../army/traits.ts";
import type { Point } from "../../core/grid.ts";
import { directionTo, tileBeside } from "../board.ts";
import { despawn, hurt } from "../combat/harm.ts";
import { type Fighter, isMob, isStanding } from "../fighter.ts";
import { type BattleState, fighterAt } from "../state.ts";
import { adjusted, figureOf } from "../traits/figures.ts";
import { doerOf, type EffectRule, type Occasion, sizeOf } from "../traits/reactions.ts";

/** The way that was chosen for a spell, or else away from where the shove comes from. */
function directionOf(
  mob: Fighter,
  { to }: Effect,
  { direction, holder, other }: Occasion,
): Point | undefined {
  const origin = to === "self" || to === "beside_other" ? other : holder;
  return direction ?? (origin && origin.tile !== mob.tile ? directionTo(origin.tile, mob.tile) : undefined);
}

export function fitsPit(state: BattleState, mob: Fighter, shover: Fighter): boolean {
  return mob.profile.rank <= figureOf(state, shover, "pit_tier");
}

/** Moves the mob, and says whether something stopped it short. */
function slide(state: BattleState, mob: Fighter, direction: Point, tiles: number, shover: Fighter): boolean {
  for (let step = 0; step < tiles && mob.tile.open; step++) {
    const next = tileBeside(state.board, mob.tile, direction);
    const swallows = next?.ground === "pit" && fitsPit(state, mob, shover);
    if (!next || fighterAt(state, next) || !(next.open || swallows)) return true;
    mob.tile = next;
  }
  return false;
}

/** Only mobs are shoved. The collision's damage and the tier that fits a pit are figures of the one who shoves. */
export const shove: EffectRule = (state, mob, effect, occasion, emit) => {
  const force = sizeOf(state, effect, occasion);
  const direction = directionOf(mob, effect, occasion);
  if (force === 0 || !direction || !isMob(mob) || !isStanding(mob)) return;
  const { holder, chain } = occasion;
  const from = mob.tile.point;
  const tiles = adjusted(state, mob, "shove_taken", force);
  if (tiles === 0) return emit?.({ type: "shove_resisted", id: mob.id, at: from });
  const blocked = slide(state, mob, direction, tiles, holder);
  emit?.({ type: "shoved", id: mob.id, from, to: mob.tile.point, direction, blocked });
  const by = doerOf(occasion);
  if (mob.tile.ground === "pit") despawn(state, mob, "pit", { by, chain }, emit);
  if (!blocked) return;
  const blocker = fighterAt(state, tileBeside(state.board, mob.tile, direction));
  const collision = {
    amount: figureOf(state, holder, "collision_damage"),
    cause: "collision",
    by,
    chain,
  } as const;
  hurt(state, mob, collision, emit);
  if (blocker) hurt(state, blocker, collision, emit);
};
