import { bestBy } from "../../core/order.ts";
import { drawSeed } from "../../core/random.ts";
import type { PuzzleAction } from "../../puzzle/actions.ts";
import { aimsOf } from "../../puzzle/party/queries.ts";
import { puzzleRules } from "../../puzzle/rules.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import type { Bot } from "../bot.ts";
import { puzzleValue } from "./value.ts";

/** Makes no move: it drops the best bomb for as long as it may, and then gives up. No bomb does less than a hammer. */
export const boosterBot: Bot<PuzzleState, PuzzleAction> = (state, random) => {
  const seed = drawSeed(random);
  const bombs = aimsOf(state)
    .map((at): PuzzleAction => ({ type: "bomb", at }))
    .filter((bomb) => !puzzleRules.refusal(state, bomb));
  const best = bestBy(bombs, (bomb) => {
    const imagined = puzzleRules.clone(state);
    puzzleRules.reseed(imagined, seed);
    puzzleRules.play(imagined, bomb);
    return puzzleValue(imagined);
  });
  return best ?? { type: "give_up" };
};
