import { required } from "../../core/required.ts";
import type { Emit } from "../../core/rules.ts";
import type { Tile } from "../board.ts";
import { mobOf } from "../content.ts";
import type { BattleEvent } from "../events.ts";
import { type BattleState, fighterAt } from "../state.ts";
import { drawPlannedWave } from "./draw.ts";
import { placeArrivals, sideOf } from "./placing.ts";
import type { PlannedWave } from "./plan.ts";

export function plannedWave(state: Pick<BattleState, "setup">, wave: number): PlannedWave {
  return required(state.setup.waves[wave], `wave ${wave}`);
}

/** Gives a mark to as many of the waiting mobs as there are free spawn tiles. */
function markWaiting(state: BattleState, emit?: Emit<BattleEvent>): void {
  if (state.waiting.length === 0) return;
  const isFree = (tile: Tile) => !fighterAt(state, tile) && !state.marks.some((mark) => mark.tile === tile);
  const { placed, surplus } = placeArrivals(
    state.waiting,
    state.board.spawns.filter(isFree),
    state.random,
    ({ kind, wave }) => sideOf(mobOf(state.setup.content, kind), plannedWave(state, wave).wave),
  );
  state.waiting = surplus;
  for (const [{ kind, wave }, tile] of placed) {
    state.marks = [...state.marks, { kind, wave, tile, rising: false }];
    emit?.({ type: "marked", wave, kind, at: tile.point, rising: false });
  }
}

function nextWaveIsDue(state: BattleState): boolean {
  if (state.setup.siege) return state.stages.every((stage) => stage === "unseen" || stage === "completed");
  if (state.stages.includes("marked")) return false;
  const { markMobsLeft, markRound } = state.setup.content.settings;
  const left = state.mobs.length + state.waiting.length;
  return left <= markMobsLeft || state.round - state.waveRound + 1 >= markRound;
}

function drawNextWave(state: BattleState): void {
  const wave = state.stages.indexOf("unseen");
  if (wave < 0) return;
  const kinds = drawPlannedWave(plannedWave(state, wave), state.random);
  state.waiting = [...state.waiting, ...kinds.map((kind) => ({ kind, wave }))];
  state.stages = state.stages.with(wave, "marked");
  if (state.setup.waves[wave + 1]?.alongside) drawNextWave(state);
}

export function markWhatIsDue(state: BattleState, emit?: Emit<BattleEvent>): void {
  if (nextWaveIsDue(state)) drawNextWave(state);
  markWaiting(state, emit);
}
