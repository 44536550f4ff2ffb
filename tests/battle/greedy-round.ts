import type { BattleState } from "../../src/battle/rules.ts";
import { greedyBattleBot } from "../../src/bots/battle/greedy-bot.ts";
import { createRandom } from "../../src/core/random.ts";
import { play } from "./drawn-battle.ts";

/** Lets a bot play to the end of the round, and returns what happened. */
export function playRound(game: BattleState, bot = greedyBattleBot) {
  const { round } = game;
  const events = [];
  while (!game.outcome && game.round === round) events.push(...play(game, bot(game, createRandom(1, "bot"))));
  return events;
}
