import { required } from "../../core/required.ts";
import type { Emit } from "../../core/rules.ts";
import { type Tile, tileOf } from "../board.ts";
import { mobOf } from "../content.ts";
import type { BattleEvent } from "../events.ts";
import { isNest } from "../fighter.ts";
import { isUnclaimed } from "../ground.ts";
import type { Arrival, BattleState } from "../state.ts";
import { drawPlannedWave } from "./draw.ts";
import { likingOf, placeArrivals } from "./placing.ts";
import type { PlannedWave } from "./plan.ts";

export function plannedWave(state: Pick<BattleState, "setup">, wave: number): PlannedWave {
  return required(state.setup.waves[wave], `wave ${wave}`);
}

function mark(state: BattleState, arrival: Arrival, tile: Tile, emit?: Emit<BattleEvent>): void {
  state.marks = [...state.marks, { tile, rising: false, ...arrival }];
  emit?.({ type: "marked", wave: arrival.wave, kind: arrival.kind, at: tile.point, rising: false });
}

/** Those who may come next round: of a wave with `per_round`, only the first few. */
function dueNow(state: BattleState): Arrival[] {
  return state.waiting.filter(({ wave }, index) => {
    const most = plannedWave(state, wave).wave.spawn?.per_round;
    return (
      most === undefined || state.waiting.slice(0, index).filter((other) => other.wave === wave).length < most
    );
  });
}

function markLeader(state: BattleState, emit?: Emit<BattleEvent>): void {
  const leader = state.waiting.find(({ duty }) => duty === "leader");
  const [post] = state.leaderPosts;
  if (!leader || post === undefined || !isUnclaimed(state, tileOf(state.board, post))) return;
  state.waiting = state.waiting.filter((other) => other !== leader);
  mark(state, leader, tileOf(state.board, post), emit);
}

/** Gives a mark to as many of the waiting mobs as there are free spawn tiles. */
function markWaiting(state: BattleState, emit?: Emit<BattleEvent>): void {
  markLeader(state, emit);
  if (state.waiting.length === 0) return;
  const { placed } = placeArrivals(
    dueNow(state),
    state.board.spawns.filter((tile) => isUnclaimed(state, tile)),
    state.random,
    ({ kind, wave }) => likingOf(mobOf(state.setup.content, kind), plannedWave(state, wave).wave),
  );
  state.waiting = state.waiting.filter((arrival) => !placed.some(([other]) => other === arrival));
  for (const [arrival, tile] of placed) mark(state, arrival, tile, emit);
}

function nextWaveIsDue(state: BattleState): boolean {
  const { setup, stages } = state;
  if (setup.siege) return stages.every((stage) => stage === "unseen" || stage === "completed");
  if (stages.includes("marked")) return false;
  const next = stages.indexOf("unseen");
  if (next <= 0) return next === 0;
  const { markMobsLeft, markRound } = setup.content.settings;
  const { next_at_mobs_left = markMobsLeft, next_in_round = markRound } =
    plannedWave(state, next - 1).wave.spawn ?? {};
  const left = state.mobs.filter((mob) => !isNest(mob)).length + state.waiting.length;
  return left <= next_at_mobs_left || state.round - state.waveRound + 1 >= next_in_round;
}

function drawNextWave(state: BattleState): void {
  const wave = state.stages.indexOf("unseen");
  if (wave < 0) return;
  const kinds = drawPlannedWave(plannedWave(state, wave), state.random);
  const isLed = wave === 0 && state.setup.objective?.id === "leader";
  const arrival = (kind: string, index: number): Arrival =>
    isLed && index === 0 ? { kind, wave, duty: "leader" } : { kind, wave };
  state.waiting = [...state.waiting, ...kinds.map(arrival)];
  state.stages = state.stages.with(wave, "marked");
  if (state.setup.waves[wave + 1]?.alongside) drawNextWave(state);
}

export function markWhatIsDue(state: BattleState, emit?: Emit<BattleEvent>): void {
  if (nextWaveIsDue(state)) drawNextWave(state);
  markWaiting(state, emit);
}
