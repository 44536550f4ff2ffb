import { type Bot, playOut } from "../../bots/bot.ts";
import { createRandom, deriveSeed } from "../../core/random.ts";
import type { PuzzleAction } from "../../puzzle/actions.ts";
import { puzzleRules } from "../../puzzle/rules.ts";
import type { PuzzleSetup } from "../../puzzle/setup.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import { wilson } from "../statistics.ts";

export interface Games {
  readonly bot: Bot<PuzzleState, PuzzleAction>;
  readonly runs: number;
  readonly seed: number;
}

export interface WinCount {
  readonly runs: number;
  readonly wins: number;
  readonly winRate: number;
}

const GAMES_BETWEEN_LOOKS = 50;
/** Looking again and again makes a chance miss of the interval likelier, so it is widened by this much. */
const MARGIN = 0.03;

export function* finishedGames(setup: PuzzleSetup, { bot, runs, seed }: Games): Generator<PuzzleState> {
  for (let run = 0; run < runs; run++) {
    const gameSeed = deriveSeed(seed, run);
    const state = puzzleRules.start(setup, gameSeed);
    playOut(puzzleRules, state, bot, createRandom(gameSeed, "bot"));
    yield state;
  }
}

/** Plays all the games or, given a `wanted` rate, only until it is plain that they will miss it. */
export function countWins(setup: PuzzleSetup, games: Games, wanted?: number): WinCount {
  let runs = 0;
  let wins = 0;
  for (const state of finishedGames(setup, games)) {
    runs++;
    if (state.outcome?.won) wins++;
    if (wanted === undefined || runs % GAMES_BETWEEN_LOOKS !== 0) continue;
    const [lowest, highest] = wilson(wins, runs);
    if (wanted < lowest - MARGIN || wanted > highest + MARGIN) break;
  }
  return { runs, wins, winRate: wins / runs };
}
