import type { Emit } from "../core/rules.ts";
import { pitchCamp } from "./camp.ts";
import { resolveIntent } from "./combat/intents.ts";
import { moveAndAim } from "./combat/mob-turn.ts";
import type { BattleEvent } from "./events.ts";
import { isStanding } from "./fighter.ts";
import { type BattleState, fightersOf } from "./state.ts";
import { adjusted } from "./traits/figures.ts";
import { react } from "./traits/reactions.ts";
import { expireStatuses } from "./traits/statuses.ts";
import { markWhatIsDue } from "./waves/marking.ts";
import { bringMarkedMobs, completeWaves, crushRemains } from "./waves/spawning.ts";

export function finish(state: BattleState, won: boolean, reason: string, emit?: Emit<BattleEvent>): void {
  state.outcome = { won, reason };
  emit?.({ type: "ended", won, reason });
}

/** A siege has none. */
export function roundLimit(state: BattleState): number | undefined {
  const { siege, content, waves } = state.setup;
  return siege
    ? undefined
    : adjusted(state, state.banner, "round_limit", content.settings.roundsPerWave * waves.length);
}

function defeatOf(state: BattleState): string | undefined {
  if (!isStanding(state.banner)) return `${state.banner.profile.kind} fell`;
  return state.squads.some(isStanding) ? undefined : "all squads down";
}

/** Draws the consequences of the latest blows, and says whether the fight goes on. */
export function settle(state: BattleState, emit?: Emit<BattleEvent>): boolean {
  const defeat = defeatOf(state);
  if (defeat) {
    finish(state, false, defeat, emit);
    return false;
  }
  const completed = completeWaves(state, emit);
  if (state.stages.every((stage) => stage === "completed")) {
    emit?.({ type: "all_waves_completed" });
    finish(state, true, "all waves cleared", emit);
    return false;
  }
  if (completed && state.setup.siege) pitchCamp(state, emit);
  return !state.inCamp;
}

function beginRound(state: BattleState, emit?: Emit<BattleEvent>): void {
  state.round++;
  state.hasCast = false;
  expireStatuses(fightersOf(state), "mobs");
  for (const squad of state.squads) {
    squad.moved = false;
    squad.attacked = false;
  }
  emit?.({ type: "round_started", round: state.round });
  bringMarkedMobs(state, emit);
  for (const holder of fightersOf(state)) {
    if (isStanding(holder)) react(state, { trigger: "round_start", holder }, emit);
  }
  if (!settle(state, emit)) return;
  for (const mob of state.mobs) moveAndAim(state, mob, emit);
  markWhatIsDue(state, emit);
}

export function endRound(state: BattleState, emit?: Emit<BattleEvent>): void {
  expireStatuses(fightersOf(state), "player");
  for (const mob of state.mobs) {
    if (isStanding(mob) && !defeatOf(state)) resolveIntent(state, mob, emit);
  }
  crushRemains(state, emit);
  if (!settle(state, emit)) return;
  const limit = roundLimit(state);
  if (limit !== undefined && state.round >= limit) finish(state, false, "out of rounds", emit);
  else beginRound(state, emit);
}
