import type { ActionOf, BattleRejection } from "../actions.ts";
import { directionTo, distance, type Tile, tileAt } from "../board.ts";
import type { Tell } from "../events.ts";
import { type Fighter, isMob, isStanding } from "../fighter.ts";
import { pathOf, reach, type Step } from "../movement.ts";
import { canHit, inRange, inSight } from "../sight.ts";
import { type BattleState, fighterAt } from "../state.ts";
import { blowDamage } from "./damage.ts";
import { hurt } from "./harm.ts";
import { partingDamage } from "./intents.ts";
import { shove } from "./shove.ts";

const SPLASH_SHARE = 0.5;

export const NO_SUCH_SQUAD: BattleRejection = {
  reason: "no_such_squad",
  message: "No such squad is standing.",
};

export function standingSquad(state: BattleState, id: number): Fighter | undefined {
  const squad = state.squads[id - 1];
  return squad && isStanding(squad) ? squad : undefined;
}

export function movesOf(state: BattleState, squad: Fighter): Step[] {
  return squad.moved || squad.attacked ? [] : reach(state, squad).slice(1);
}

export function victimsOf(state: BattleState, squad: Fighter): Fighter[] {
  if (squad.attacked) return [];
  return state.mobs.filter((mob) => canHit(state.board, squad.profile, squad.tile, mob.tile));
}

/** Takes a step that `movesOf` offers. A squad downed by a parting blow falls where it stood. */
export function march(state: BattleState, squad: Fighter, step: Step, emit: Tell): void {
  squad.moved = true;
  for (const mob of state.mobs) {
    hurt(state, squad, { amount: partingDamage(state, mob, squad), cause: "parting_blow", by: mob }, emit);
  }
  if (!isStanding(squad)) return;
  squad.tile = step.tile;
  emit?.({ type: "moved", id: squad.id, path: pathOf(step) });
}

function splashed(state: BattleState, squad: Fighter, centre: Tile): [victim: Fighter, amount: number][] {
  if (!squad.profile.splash) return [];
  return state.mobs
    .filter((mob) => distance(mob.tile, centre) === 1)
    .map((mob) => [mob, blowDamage(state, squad, mob, mob.tile, SPLASH_SHARE)]);
}

/** Attacks a mob that `victimsOf` offers. */
export function strike(state: BattleState, squad: Fighter, mob: Fighter, emit: Tell): void {
  const { tile } = mob;
  const { role, shove: tiles } = squad.profile;
  squad.attacked = true;
  emit?.({ type: "attacked", id: squad.id, from: squad.tile.point, at: tile.point, style: role });
  // One blow: a guard that it kills still shields its neighbours from the splash.
  const splashes = splashed(state, squad, tile);
  hurt(state, mob, { amount: blowDamage(state, squad, mob, tile), cause: "attack", by: squad }, emit);
  for (const [victim, amount] of splashes) hurt(state, victim, { amount, cause: "splash", by: squad }, emit);
  shove(state, mob, { direction: directionTo(squad.tile, tile), tiles, by: squad }, emit);
}

function alreadyAttacked(squad: Fighter): BattleRejection {
  return { reason: "already_attacked", message: `${squad.profile.name} already attacked this round.` };
}

export function orderMove(
  state: BattleState,
  action: ActionOf<"move">,
  emit: Tell,
): BattleRejection | undefined {
  const squad = standingSquad(state, action.squad);
  if (!squad) return NO_SUCH_SQUAD;
  if (squad.attacked) return alreadyAttacked(squad);
  const { name } = squad.profile;
  if (squad.moved) return { reason: "already_moved", message: `${name} already moved this round.` };
  const to = tileAt(state.board, action.to[0], action.to[1]);
  const step = movesOf(state, squad).find(({ tile }) => tile === to);
  if (!step) return { reason: "unreachable", message: `${name} cannot get there.` };
  march(state, squad, step, emit);
  return undefined;
}

export function orderAttack(
  state: BattleState,
  action: ActionOf<"attack">,
  emit: Tell,
): BattleRejection | undefined {
  const squad = standingSquad(state, action.squad);
  if (!squad) return NO_SUCH_SQUAD;
  if (squad.attacked) return alreadyAttacked(squad);
  const mob = fighterAt(state, tileAt(state.board, action.at[0], action.at[1]));
  if (!mob || !isMob(mob)) return { reason: "no_target", message: "There is no mob there." };
  if (!inRange(squad.profile, squad.tile, mob.tile)) {
    const how = distance(squad.tile, mob.tile) < squad.profile.minRange ? "close" : "far";
    return { reason: "out_of_range", message: `That is too ${how} for ${squad.profile.name}.` };
  }
  if (!inSight(state.board, squad.tile, mob.tile))
    return { reason: "out_of_sight", message: "A wall is in the way." };
  strike(state, squad, mob, emit);
  return undefined;
}
