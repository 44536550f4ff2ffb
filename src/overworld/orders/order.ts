import * as z from "zod";
import { roleSchema } from "../../army/units.ts";
import { pointSchema } from "../../core/grid.ts";
import type { Checked, Rejection } from "../../core/rules.ts";
import type { WorldEvent } from "../events.ts";
import { DEALS } from "../files/diplomacy.ts";

const id = z.int();
/** A unit's place in its squad, from 0. */
const slot = z.int();

export const MAX_NAME_LENGTH = 24;

/** What the player can do within a turn, short of fighting. */
export const orderSchema = z.discriminatedUnion("type", [
  /** Walks as far as this turn allows, and keeps the rest as a standing order. */
  z.object({ type: z.literal("move"), commander: id, to: pointSchema }),
  /** Drops the standing order. */
  z.object({ type: z.literal("halt"), commander: id }),
  z.object({ type: z.literal("build"), nodeType: z.string(), at: pointSchema }),
  /** Buys the neutral place under the commander. */
  z.object({ type: z.literal("claim"), commander: id }),
  /** Recruits another commander at the place under this one. Without `entry`, the first of those who could join. */
  z.object({ type: z.literal("recruit"), commander: id, entry: z.string().optional() }),
  /** A commander who has no room for another spell must `forget` one. */
  z.object({ type: z.literal("learn"), commander: id, spell: z.string(), forget: z.string().optional() }),
  /**
   * Answers the oldest offer with one of its rewards, from 0, or passes it up with `null`. A spell needs a
   * `commander`, and a unit their `squad` as well. `forget` and `slot` are as for learning and hiring.
   */
  z.object({
    type: z.literal("take_reward"),
    choice: z.int().nullable(),
    commander: id.optional(),
    squad: id.optional(),
    slot: slot.optional(),
    forget: z.string().optional(),
  }),
  /** For any of the player's squads, wherever it is. */
  z.object({ type: z.literal("pick_perk"), squad: id, perk: z.string() }),
  /** Sends a commander's squad to any of the player's places. */
  z.object({ type: z.literal("garrison"), commander: id, squad: id, node: id }),
  /** Takes a squad from the garrison under the commander. */
  z.object({ type: z.literal("withdraw"), commander: id, squad: id }),
  /** Raises a plain squad. `holder` is a commander, or a place to garrison. */
  z.object({ type: z.literal("muster"), holder: id, role: roleSchema }),
  /** Adds a unit to a squad, or puts it in place of the one at `slot`. */
  z.object({ type: z.literal("hire"), commander: id, squad: id, unit: z.string(), slot: slot.optional() }),
  z.object({ type: z.literal("dismiss"), commander: id, squad: id, slot }),
  /** Puts a unit first, where it gives the squad its role. */
  z.object({ type: z.literal("promote"), commander: id, squad: id, slot }),
  /** Moves a unit to another of the commander's squads. */
  z.object({ type: z.literal("transfer"), commander: id, squad: id, slot, toSquad: id }),
  z.object({ type: z.literal("rename"), commander: id, squad: id, name: z.string() }),
  /** Opens the scene of the ruin under the commander. */
  z.object({ type: z.literal("explore"), commander: id }),
  /** Answers the waiting scene with one of its choices, from 0. */
  z.object({ type: z.literal("answer_scene"), choice: z.int() }),
  /** A feud needs the `rival` to set the faction on. */
  z.object({ type: z.literal("deal"), faction: id, deal: z.enum(DEALS), rival: id.optional() }),
  z.object({ type: z.literal("answer_ultimatum"), faction: id, pay: z.boolean() }),
  z.object({ type: z.literal("break_truce"), faction: id }),
]);

export type Order = z.infer<typeof orderSchema>;

export type OrderOf<Type extends Order["type"]> = Extract<Order, { type: Type }>;

export type WorldRejection = Rejection<
  | "unknown"
  | "not_walkable"
  | "occupied"
  | "blighted"
  | "no_path"
  | "no_order"
  | "out_of_range"
  | "out_of_sight"
  | "limit_reached"
  | "cannot_afford"
  | "wrong_place"
  | "already_known"
  | "already_fought"
  | "not_stocked"
  | "not_offered"
  | "bad_name"
  | "unanswered"
  | "will_not_treat"
  | "at_peace"
>;

export type CheckedOrder = Checked<WorldEvent, WorldRejection>;

export function refuse(reason: WorldRejection["reason"], message: string): WorldRejection {
  return { reason, message };
}
