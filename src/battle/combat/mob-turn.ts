import { bestBy } from "../../core/order.ts";
import { required } from "../../core/required.ts";
import type { Emit } from "../../core/rules.ts";
import { directionTo, distance, stepsFrom, type Tile } from "../board.ts";
import type { BattleEvent } from "../events.ts";
import { type Fighter, type Intent, isMob, isNest, isStanding, isWounded } from "../fighter.ts";
import { pathOf, reach, type Step } from "../movement.ts";
import { canHit } from "../sight.ts";
import { type BattleState, hasBanner } from "../state.ts";
import { figureOf } from "../traits/figures.ts";

/** What cover is worth to a mob that is choosing where to stand, in steps. */
function coverWorth(mob: Fighter, step: Step): number {
  if (step.tile.ground !== "cover") return 0;
  const { usual, listed } = mob.profile.figures.cover;
  return usual > listed ? 10 : 0.75;
}

/** The best tile from which a mob can hit a target: in cover, far from it, and a short walk away. */
function standFor(
  state: BattleState,
  mob: Fighter,
  stops: readonly Step[],
  target: Fighter,
): Step | undefined {
  const farthest = figureOf(state, mob, "movement") + figureOf(state, mob, "max_range");
  if (distance(mob.tile, target.tile) > farthest) return undefined;
  return bestBy(
    stops.filter(({ tile }) => canHit(state, mob, tile, target.tile)),
    (step) => coverWorth(mob, step) + distance(step.tile, target.tile) - step.count / 4,
  );
}

function weakestFirst(fighters: Fighter[]): Fighter[] {
  return fighters.sort((first, second) => first.health - second.health || first.id - second.id);
}

/** Whom a mob would heal or attack, in order of preference. */
function targetsOf(state: BattleState, mob: Fighter): Fighter[] {
  const squads = weakestFirst(state.squads.filter(isStanding));
  const guarded = hasBanner(state) ? [state.banner] : [];
  const foes = figureOf(state, mob, "hunting") > 0 ? [...squads, ...guarded] : [...guarded, ...squads];
  if (figureOf(state, mob, "healing") === 0 || mob.justHealed) return foes;
  return [
    ...weakestFirst(state.mobs.filter((ally) => ally !== mob && !isNest(ally) && isWounded(ally))),
    ...foes,
  ];
}

export function attackIntent(state: BattleState, mob: Fighter, target: Fighter): Intent {
  if (figureOf(state, mob, "max_range") > 1) return { type: "shoot", target: target.id };
  return { type: "strike", direction: directionTo(mob.tile, target.tile) };
}

function walk(mob: Fighter, step: Step, emit?: Emit<BattleEvent>): void {
  mob.tile = step.tile;
  if (step.count > 0) emit?.({ type: "moved", id: mob.id, path: pathOf(step) });
}

/** How far each tile is from what the mobs march on: the banner, or without one the squads. */
function stepsToPrey(state: BattleState): (tile: Tile) => number {
  const { banner, board, squads } = state;
  if (banner.tile === board.banner) return ({ stepsToBanner }) => stepsToBanner;
  const prey = hasBanner(state) ? [banner] : squads.filter(isStanding);
  return stepsFrom(
    board.tiles,
    prey.map(({ tile }) => tile),
  );
}

export function moveAndAim(state: BattleState, mob: Fighter, emit?: Emit<BattleEvent>): void {
  if (isNest(mob)) return;
  const stops = reach(state, mob);
  for (const target of targetsOf(state, mob)) {
    const stand = standFor(state, mob, stops, target);
    if (!stand) continue;
    walk(mob, stand, emit);
    mob.intent = isMob(target) ? { type: "heal", target: target.id } : attackIntent(state, mob, target);
    emit?.({ type: "intent_shown", id: mob.id, intent: mob.intent.type, at: target.tile.point });
    return;
  }
  // Cover only breaks ties here, or a mob could hide in it for ever.
  const steps = stepsToPrey(state);
  const forward = bestBy(stops, ({ tile }) => (tile.ground === "cover" ? 0.5 : 0) - steps(tile));
  walk(mob, required(forward, "tile to stand on"), emit);
}
