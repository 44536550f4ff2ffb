import { type Bot, playOut } from "../../bots/bot.ts";
import { createRandom, deriveSeed } from "../../core/random.ts";
import type { PuzzleAction } from "../../puzzle/actions.ts";
import { puzzleRules } from "../../puzzle/rules.ts";
import type { PuzzleSetup } from "../../puzzle/setup.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import { GAMES_BETWEEN_LOOKS, surelyMisses, type WinCount } from "../tuning/search.ts";

export interface Games {
  readonly bot: Bot<PuzzleState, PuzzleAction>;
  readonly runs: number;
  readonly seed: number;
}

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
    if (wanted !== undefined && runs % GAMES_BETWEEN_LOOKS === 0 && surelyMisses({ wins, runs }, wanted))
      break;
  }
  return { runs, wins, winRate: wins / runs };
}
