import { plus } from "../army/resources.ts";
import type { Emit } from "../core/rules.ts";
import { pitchCamp } from "./camp.ts";
import { gainExperience } from "./combat/experience.ts";
import { aimedTile, resolveIntent } from "./combat/intents.ts";
import { setOffBlasts, workPoison } from "./combat/lingering.ts";
import { moveAndAim } from "./combat/mob-turn.ts";
import { hatchCreep } from "./creep/growth.ts";
import { advanceCreep } from "./creep/harm.ts";
import type { BattleEvent } from "./events.ts";
import { isStanding } from "./fighter.ts";
import { countDeed, goalProgress } from "./goals.ts";
import { objectiveRule } from "./objectives/registry.ts";
import { objectiveOf, wavesAreCleared } from "./objectives/rule.ts";
import { isOutlasted } from "./siege/score.ts";
import { type BattleState, fighterAt, fightersOf } from "./state.ts";
import { adjusted } from "./traits/figures.ts";
import { react, reactAll } from "./traits/reactions.ts";
import { expireStatuses } from "./traits/statuses.ts";
import { markWhatIsDue } from "./waves/marking.ts";
import { bringMarkedMobs, completeWaves, crushRemains } from "./waves/spawning.ts";

function payGoal(state: BattleState, emit?: Emit<BattleEvent>): void {
  const progress = goalProgress(state);
  if (!progress?.reached) return;
  const { id, reward, experience } = progress.goal;
  state.loot = plus(state.loot, reward);
  emit?.({ type: "goal_paid", goal: id, reward });
  if (experience === 0) return;
  for (const squad of state.squads.filter(isStanding)) gainExperience(state, squad, experience, emit);
}

export function finish(state: BattleState, won: boolean, reason: string, emit?: Emit<BattleEvent>): void {
  state.outcome = !won && isOutlasted(state) ? { won: true, reason: "siege outlasted" } : { won, reason };
  payGoal(state, emit);
  emit?.({ type: "ended", ...state.outcome });
}

/** A siege has none. */
export function roundLimit(state: BattleState): number | undefined {
  const { siege, content, waves } = state.setup;
  const listed = objectiveOf(state.setup).rounds ?? content.settings.roundsPerWave * waves.length;
  return siege ? undefined : adjusted(state, state.banner, "round_limit", listed);
}

function defeatOf(state: BattleState): string | undefined {
  if (!isStanding(state.banner)) return `${state.banner.profile.kind} fell`;
  return state.squads.some(isStanding) ? undefined : "all squads down";
}

/** Draws the consequences of the latest blows, and says whether the fight goes on. */
export function settle(state: BattleState, emit?: Emit<BattleEvent>, roundIsOver = false): boolean {
  const defeat = defeatOf(state);
  if (defeat) {
    finish(state, false, defeat, emit);
    return false;
  }
  const completed = completeWaves(state, emit);
  if ((completed || state.stages.length === 0) && wavesAreCleared(state))
    emit?.({ type: "all_waves_completed" });
  const outcome = objectiveRule(state.setup).judge(state, roundIsOver);
  if (outcome) {
    finish(state, outcome.won, outcome.reason, emit);
    return false;
  }
  if (completed && state.setup.siege) pitchCamp(state, emit);
  return !state.inCamp;
}

function beginRound(state: BattleState, emit?: Emit<BattleEvent>): void {
  state.round++;
  state.hasCast = false;
  countDeed(state, "round");
  expireStatuses(fightersOf(state), "mobs");
  for (const squad of state.squads) {
    squad.moved = false;
    squad.attacked = false;
  }
  emit?.({ type: "round_started", round: state.round });
  bringMarkedMobs(state, emit);
  reactAll(state, "round_start", emit);
  if (!settle(state, emit)) return;
  for (const mob of state.mobs) moveAndAim(state, mob, emit);
  expireStatuses(state.mobs, "mob_moves");
  for (const holder of state.mobs) {
    if (!holder.profile.reactions.has("aimed") || !isStanding(holder)) continue;
    react(state, "aimed", holder, { other: fighterAt(state, aimedTile(state, holder)) }, emit);
  }
  if (!settle(state, emit)) return;
  hatchCreep(state, emit);
  markWhatIsDue(state, emit);
}

/** All that happens once the player is done, up to judging it. None of it is left to chance. */
export function closeRound(state: BattleState, emit?: Emit<BattleEvent>): void {
  expireStatuses(fightersOf(state), "player");
  for (const mob of state.mobs) {
    if (isStanding(mob) && !defeatOf(state)) resolveIntent(state, mob, emit);
  }
  const goesOn = !defeatOf(state);
  // In round 0 too, when a nest can already be attacked.
  if (goesOn) {
    setOffBlasts(state, emit);
    workPoison(state, emit);
  }
  if (goesOn && state.round > 0) {
    // Before the creep, so that a captive whom it reaches has one more round.
    objectiveRule(state.setup).endRound?.(state, emit);
    advanceCreep(state, emit);
    reactAll(state, "round_end", emit);
  }
  crushRemains(state, emit);
}

export function endRound(state: BattleState, emit?: Emit<BattleEvent>): void {
  closeRound(state, emit);
  if (!settle(state, emit, true)) return;
  const limit = roundLimit(state);
  if (limit !== undefined && state.round >= limit) finish(state, false, "out of rounds", emit);
  else beginRound(state, emit);
}
