import type { Emit } from "../../core/rules.ts";
import type { ActionOf, BattleRejection, CheckedAction } from "../actions.ts";
import { distance, type Tile, tileAt } from "../board.ts";
import type { BattleEvent } from "../events.ts";
import { type Fighter, isMob, isStanding } from "../fighter.ts";
import { openChest } from "../goals.ts";
import { isVacant } from "../ground.ts";
import { pathOf, reach, type Step } from "../movement.ts";
import { canHit, hasLineOfAttack, inRange } from "../sight.ts";
import { type BattleState, fighterAt } from "../state.ts";
import { figureOf } from "../traits/figures.ts";
import { react } from "../traits/reactions.ts";
import { attack } from "./attack.ts";
import { aimedTile } from "./intents.ts";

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
  return state.mobs.filter((mob) => canHit(state, squad, squad.tile, mob.tile));
}

/** Whether a squad has anything left to do this round. */
export function isReady(state: BattleState, squad: Fighter): boolean {
  return isStanding(squad) && movesOf(state, squad).length + victimsOf(state, squad).length > 0;
}

/** The moves after which a squad could hit a tile. */
export function approaches(state: BattleState, squad: Fighter, target: Tile): Step[] {
  return movesOf(state, squad).filter(({ tile }) => canHit(state, squad, tile, target));
}

/** The mobs that a squad can attack this round, from where it stands or after a move. */
export function strikable(state: BattleState, squad: Fighter): Fighter[] {
  if (!isStanding(squad)) return [];
  const near = victimsOf(state, squad);
  return state.mobs.filter((mob) => near.includes(mob) || approaches(state, squad, mob.tile).length > 0);
}

/** Whether the mob would answer the squad's leaving its tile, as with a parting blow. */
export function punishesLeaving(state: BattleState, mob: Fighter, squad: Fighter): boolean {
  if (!mob.profile.reactions.has("target_leaves")) return false;
  return isStanding(mob) && isStanding(squad) && aimedTile(state, mob) === squad.tile;
}

/** Takes a step that `movesOf` offers. A squad downed by a parting blow falls where it stood. */
export function march(state: BattleState, squad: Fighter, step: Step, emit?: Emit<BattleEvent>): void {
  squad.moved = true;
  for (const mob of state.mobs) {
    if (punishesLeaving(state, mob, squad)) react(state, "target_leaves", mob, { other: squad }, emit);
  }
  // A reaction may have shoved a mob onto the tile.
  if (!isStanding(squad) || !isVacant(state, step.tile)) return;
  squad.tile = step.tile;
  emit?.({ type: "moved", id: squad.id, path: pathOf(step) });
  openChest(state, squad, emit);
}

/** Attacks a mob that `victimsOf` offers. */
export function strike(state: BattleState, squad: Fighter, mob: Fighter, emit?: Emit<BattleEvent>): void {
  squad.attacked = true;
  attack(state, squad, mob.tile, emit);
}

function alreadyAttacked(squad: Fighter): BattleRejection {
  return { reason: "already_attacked", message: `${squad.profile.name} already attacked this round.` };
}

export function checkMove(state: BattleState, action: ActionOf<"move">): CheckedAction {
  const squad = standingSquad(state, action.squad);
  if (!squad) return NO_SUCH_SQUAD;
  if (squad.attacked) return alreadyAttacked(squad);
  const { name } = squad.profile;
  if (squad.moved) return { reason: "already_moved", message: `${name} already moved this round.` };
  const to = tileAt(state.board, action.to[0], action.to[1]);
  const step = movesOf(state, squad).find(({ tile }) => tile === to);
  if (!step) return { reason: "unreachable", message: `${name} cannot get there.` };
  return (emit) => march(state, squad, step, emit);
}

export function checkAttack(state: BattleState, action: ActionOf<"attack">): CheckedAction {
  const squad = standingSquad(state, action.squad);
  if (!squad) return NO_SUCH_SQUAD;
  if (squad.attacked) return alreadyAttacked(squad);
  const mob = fighterAt(state, tileAt(state.board, action.at[0], action.at[1]));
  if (!mob || !isMob(mob)) return { reason: "no_target", message: "There is no mob there." };
  if (!inRange(state, squad, squad.tile, mob.tile)) {
    const how = distance(squad.tile, mob.tile) < figureOf(state, squad, "min_range") ? "close" : "far";
    return { reason: "out_of_range", message: `That is too ${how} for ${squad.profile.name}.` };
  }
  if (!hasLineOfAttack(state, squad, squad.tile, mob.tile)) {
    const straight = figureOf(state, squad, "straight") > 0;
    const message = straight ? `${squad.profile.name} need a clear row or column.` : "A wall is in the way.";
    return { reason: "out_of_sight", message };
  }
  return (emit) => strike(state, squad, mob, emit);
}
