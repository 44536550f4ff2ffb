import * as z from "zod";
import { pointSchema } from "../core/grid.ts";
import type { Rejection } from "../core/rules.ts";

/** `squad` is a fighter's id in this battle: 1, 2 or 3, in the order of the encounter's squads. */
export const battleActionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("move"), squad: z.int(), to: pointSchema }),
  z.object({ type: z.literal("attack"), squad: z.int(), at: pointSchema }),
  // A spell that shoves needs the `direction` of the shove, as one orthogonal step.
  z.object({
    type: z.literal("cast"),
    spell: z.string(),
    at: pointSchema,
    direction: pointSchema.optional(),
  }),
  z.object({ type: z.literal("endRound") }),
  z.object({ type: z.literal("retreat") }),
  z.object({ type: z.literal("heal"), squad: z.int() }),
  z.object({ type: z.literal("train"), squad: z.int() }),
  z.object({ type: z.literal("repair") }),
  z.object({ type: z.literal("restoreMana") }),
  z.object({ type: z.literal("breakCamp") }),
]);

export type BattleAction = z.infer<typeof battleActionSchema>;

export type ActionOf<Type extends BattleAction["type"]> = Extract<BattleAction, { type: Type }>;

/** What loot buys in the camp between the waves of a siege. */
export type Purchase = ActionOf<"heal" | "train" | "repair" | "restoreMana">;

export type BattleRejection = Rejection<
  | "over"
  | "inCamp"
  | "notInCamp"
  | "noSuchSquad"
  | "alreadyMoved"
  | "alreadyAttacked"
  | "unreachable"
  | "noTarget"
  | "outOfRange"
  | "outOfSight"
  | "unknownSpell"
  | "alreadyCast"
  | "notEnoughMana"
  | "noDirection"
  | "notEnoughGold"
  | "notNeeded"
>;
