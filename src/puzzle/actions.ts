import * as z from "zod";
import { pointSchema } from "../core/grid.ts";
import type { Rejection } from "../core/rules.ts";

export const BOOSTERS = ["hammer", "bomb", "shuffle"] as const;

export type Booster = (typeof BOOSTERS)[number];

/** Only swaps and taps are listed, and only they cost a move. Whoever offers a booster sees to its price. */
export const puzzleActionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("swap"), from: pointSchema, to: pointSchema }),
  z.object({ type: z.literal("tap"), at: pointSchema }),
  z.object({ type: z.literal("hammer"), at: pointSchema }),
  z.object({ type: z.literal("bomb"), at: pointSchema }),
  z.object({ type: z.literal("shuffle") }),
  /** `ally` is a place in the party, from 0. */
  z.object({ type: z.literal("power"), ally: z.int(), at: pointSchema }),
  z.object({ type: z.literal("give_up") }),
  z.object({ type: z.literal("add_spreader"), at: pointSchema }),
]);

export type PuzzleAction = Readonly<z.infer<typeof puzzleActionSchema>>;

export type Swap = Extract<PuzzleAction, { type: "swap" }>;

/** The booster that an action uses, if it uses one. */
export function boosterOf(action: PuzzleAction): Booster | undefined {
  return BOOSTERS.find((booster) => booster === action.type);
}

const MESSAGES = {
  game_over: "This level is over.",
  off_board: "That is not on the board.",
  not_neighbours: "Swap two tiles that are side by side.",
  cannot_move: "Only gems, arrows, collectibles and cures can be swapped.",
  no_match: "That swap makes no match.",
  not_an_arrow: "Only an arrow can be tapped.",
  nothing_to_break: "There is nothing to break there.",
  no_boosters: "No more boosters are allowed here.",
  boosters_not_ready: "Boosters are not ready yet. Make a move first.",
  no_power: "No squad here has that power.",
  not_charged: "That power is not charged. Match gems of its colour.",
  nothing_to_cleanse: "No spreader is within its reach there.",
  cannot_shuffle: "These gems cannot be mixed into a new board.",
  cannot_convert: "A spreader cannot take that cell.",
  at_the_cap: "The board holds as many spreaders as it can.",
} as const;

export type PuzzleRejection = Rejection<keyof typeof MESSAGES>;

export function rejection(reason: PuzzleRejection["reason"]): PuzzleRejection {
  return { reason, message: MESSAGES[reason] };
}
