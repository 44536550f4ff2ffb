import * as z from "zod";
import { pointSchema } from "../core/grid.ts";
import type { Checked, Rejection } from "../core/rules.ts";
import type { BattleEvent } from "./events.ts";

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
  z.object({ type: z.literal("end_round") }),
  z.object({ type: z.literal("retreat") }),
  z.object({ type: z.literal("heal"), squad: z.int() }),
  z.object({ type: z.literal("train"), squad: z.int() }),
  z.object({ type: z.literal("repair") }),
  z.object({ type: z.literal("restore_mana") }),
  // `ware` is its place among the camp's wares.
  z.object({ type: z.literal("buy_ware"), ware: z.int() }),
  z.object({ type: z.literal("break_camp") }),
]);

export type BattleAction = z.infer<typeof battleActionSchema>;

export type ActionOf<Type extends BattleAction["type"]> = Extract<BattleAction, { type: Type }>;

/** What loot buys in the camp between the waves of a siege. */
export type Purchase = ActionOf<"heal" | "train" | "repair" | "restore_mana" | "buy_ware">;

export type BattleRejection = Rejection<
  | "over"
  | "in_camp"
  | "not_in_camp"
  | "no_such_squad"
  | "already_moved"
  | "already_attacked"
  | "unreachable"
  | "no_target"
  | "out_of_range"
  | "out_of_sight"
  | "unknown_spell"
  | "already_cast"
  | "not_enough_mana"
  | "no_direction"
  | "not_enough_gold"
  | "not_needed"
>;

export type CheckedAction = Checked<BattleEvent, BattleRejection>;
