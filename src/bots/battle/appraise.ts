import { type Fighter, isStanding } from "../../battle/fighter.ts";
import { closeRound, settle } from "../../battle/round.ts";
import { type BattleState, cloneBattle, fighterAt, fightersOf } from "../../battle/state.ts";
import { react } from "../../battle/traits/reactions.ts";
import { expireStatuses } from "../../battle/traits/statuses.ts";
import { bringMarkedMobs } from "../../battle/waves/spawning.ts";
import { damageOpened } from "./openings.ts";
import { dreadOfCreep, hasteOf, roundsLeft, shareOfGoal, worthOfObjective } from "./pursuit.ts";
import { PLAIN, type Temper } from "./temper.ts";
import { WEIGHTS } from "./weights.ts";
import { costOfCreep, costOfStragglers, worthOfAll, worthOfStatuses } from "./worth.ts";

const DECIDED = 10_000;

/** Plays what is certain of the next round's start, which is all but where the mobs walk. */
function openNextRound(state: BattleState, fighters: readonly Fighter[]): void {
  state.round++;
  expireStatuses(fighters, "mobs");
  if (state.marks.some(({ tile }) => fighterAt(state, tile))) bringMarkedMobs(state);
  for (const holder of fighters) {
    if (holder.profile.reactions.size > 0 && isStanding(holder)) react(state, "round_start", holder);
  }
}

/** All but the fighters. */
function worthOfField(state: BattleState, temper: Temper, left: number): number {
  const goal = temper.goal > 0 ? temper.goal * shareOfGoal(state) : 0;
  return goal + hasteOf(left) * worthOfObjective(state) + WEIGHTS.mana * state.mana - costOfStragglers(state);
}

/** `appraise` for a clone that is of no further use: it plays on in it. */
export function appraiseTrial(trial: BattleState, temper: Temper): number {
  if (trial.outcome) {
    const kept = WEIGHTS.mana * trial.mana + worthOfAll(trial, [trial.banner, ...trial.squads]);
    return kept + temper.goal * shareOfGoal(trial) + (trial.outcome.won ? DECIDED : -DECIDED);
  }
  const fighters = fightersOf(trial);
  const left = roundsLeft(trial);
  let pending = 0;
  for (const squad of trial.squads) if (isStanding(squad) && !squad.attacked) pending++;
  const opened = WEIGHTS.opening * damageOpened(trial);
  const now = worthOfAll(trial, fighters) + worthOfField(trial, temper, left);

  closeRound(trial);
  const goesOn = settle(trial, undefined, true);
  let then = worthOfField(trial, temper, left);
  const creep = dreadOfCreep(trial) * costOfCreep(trial, left);
  if (goesOn) openNextRound(trial, fighters);
  else then += verdictOn(trial);
  for (const fighter of fighters) then += worthOfStatuses(trial, fighter);
  then += worthOfAll(trial, fighters);
  return now + opened - creep + (WEIGHTS.intents * (then - now)) / (1 + WEIGHTS.pendingSquad * pending);
}

function verdictOn({ outcome }: BattleState): number {
  if (!outcome) return 0;
  return outcome.won ? WEIGHTS.decided : -WEIGHTS.decided;
}

/** How good a position is for the player, once the round is played out. Only differences mean anything. */
export function appraise(state: BattleState, temper = PLAIN): number {
  return appraiseTrial(cloneBattle(state), temper);
}
