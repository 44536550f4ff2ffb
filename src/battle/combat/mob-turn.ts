import { bestBy } from "../../core/order.ts";
import { required } from "../../core/required.ts";
import { directionTo, distance } from "../board.ts";
import type { Tell } from "../events.ts";
import { type Fighter, type Intent, isMob, isStanding, isWounded } from "../fighter.ts";
import { pathOf, reach, type Step } from "../movement.ts";
import { canHit } from "../sight.ts";
import type { BattleState } from "../state.ts";

/** What cover is worth to a mob that is choosing where to stand, in steps. */
function coverWorth(mob: Fighter, step: Step): number {
  if (step.tile.ground !== "cover") return 0;
  return mob.profile.effects.entrench > 0 ? 10 : 0.75;
}

/** The best tile from which a mob can hit a target: in cover, far from it, and a short walk away. */
function standFor(
  state: BattleState,
  mob: Fighter,
  stops: readonly Step[],
  target: Fighter,
): Step | undefined {
  const { profile } = mob;
  if (distance(mob.tile, target.tile) > profile.movement + profile.maxRange) return undefined;
  return bestBy(
    stops.filter(({ tile }) => canHit(state.board, profile, tile, target.tile)),
    (step) => coverWorth(mob, step) + distance(step.tile, target.tile) - step.count / 4,
  );
}

function weakestFirst(fighters: Fighter[]): Fighter[] {
  return fighters.sort((first, second) => first.health - second.health || first.id - second.id);
}

/** Whom a mob would heal or attack, in order of preference. */
function targetsOf(state: BattleState, mob: Fighter): Fighter[] {
  const { heal, hunt } = mob.profile.effects;
  const squads = weakestFirst(state.squads.filter(isStanding));
  const foes = hunt ? [...squads, state.banner] : [state.banner, ...squads];
  if (heal === 0 || mob.justHealed) return foes;
  return [...weakestFirst(state.mobs.filter((ally) => ally !== mob && isWounded(ally))), ...foes];
}

function intentAgainst(mob: Fighter, target: Fighter): Intent {
  if (isMob(target)) return { type: "heal", target: target.id };
  if (mob.profile.maxRange > 1) return { type: "shoot", target: target.id };
  return { type: "strike", direction: directionTo(mob.tile, target.tile) };
}

function walk(mob: Fighter, step: Step, emit: Tell): void {
  mob.tile = step.tile;
  if (step.count > 0) emit?.({ type: "moved", id: mob.id, path: pathOf(step) });
}

export function moveAndAim(state: BattleState, mob: Fighter, emit: Tell): void {
  const stops = reach(state, mob);
  for (const target of targetsOf(state, mob)) {
    const stand = standFor(state, mob, stops, target);
    if (!stand) continue;
    walk(mob, stand, emit);
    mob.intent = intentAgainst(mob, target);
    emit?.({ type: "intent_shown", id: mob.id, intent: mob.intent.type, at: target.tile.point });
    return;
  }
  // Cover only breaks ties here, or a mob could hide in it for ever.
  const forward = bestBy(stops, ({ tile }) => (tile.ground === "cover" ? 0.5 : 0) - tile.stepsToBanner);
  walk(mob, required(forward, "tile to stand on"), emit);
}
