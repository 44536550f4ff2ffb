import type { Resources } from "../army/resources.ts";
import type { Random } from "../core/random.ts";
import type { Outcome } from "../core/rules.ts";
import type { Board, Tile } from "./board.ts";
import { copyFighter, type Fighter } from "./fighter.ts";
import type { BattleSetup } from "./setup.ts";

export const WAVE_STAGES = ["unseen", "marked", "started", "completed"] as const;

export type WaveStage = (typeof WAVE_STAGES)[number];

/** A mob that has been drawn and is not on the board yet. */
export interface Arrival {
  readonly kind: string;
  readonly wave: number;
}

/** Where a mob arrives next round. A rising mark is the remains of one that was killed. */
export interface Mark extends Arrival {
  readonly tile: Tile;
  readonly rising: boolean;
}

/** Waves are drawn only as they are marked, so `random` is all that a player cannot see. */
export interface BattleState {
  readonly setup: BattleSetup;
  readonly board: Board;
  random: Random;
  /** Round 0 is for taking up positions, while the first wave is marked. */
  round: number;
  inCamp: boolean;
  outcome: Outcome | undefined;
  readonly banner: Fighter;
  /** In the setup's order. A downed squad stays here, at 0 health. */
  readonly squads: readonly Fighter[];
  /** The living, in spawn order. */
  mobs: readonly Fighter[];
  marks: readonly Mark[];
  /** The surplus that found no free spawn tile. */
  waiting: readonly Arrival[];
  stages: readonly WaveStage[];
  /** The round in which the latest wave arrived. */
  waveRound: number;
  mana: number;
  hasCast: boolean;
  loot: Resources;
  bannerUntouched: boolean;
  nextId: number;
}

/** Lists are replaced, never changed, so only the fighters and the generator need copying. */
export function cloneBattle(state: BattleState): BattleState {
  return {
    ...state,
    random: state.random.clone(),
    banner: copyFighter(state.banner),
    squads: state.squads.map(copyFighter),
    mobs: state.mobs.map(copyFighter),
  };
}

export function fighterAt(state: BattleState, tile: Tile | undefined): Fighter | undefined {
  if (state.banner.tile === tile) return state.banner;
  for (const squad of state.squads) if (squad.tile === tile && squad.health > 0) return squad;
  for (const mob of state.mobs) if (mob.tile === tile) return mob;
  return undefined;
}

/** Nothing for a downed squad or a dead mob. */
export function fighterWithId(state: BattleState, id: number): Fighter | undefined {
  if (id === state.banner.id) return state.banner;
  for (const squad of state.squads) if (squad.id === id) return squad.health > 0 ? squad : undefined;
  for (const mob of state.mobs) if (mob.id === id) return mob;
  return undefined;
}
