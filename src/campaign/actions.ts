import * as z from "zod";
import { type BattleRejection, battleActionSchema } from "../battle/actions.ts";
import type { Rejection } from "../core/rules.ts";
import { orderSchema, type WorldRejection } from "../overworld/orders/order.ts";
import { type PuzzleRejection, puzzleActionSchema } from "../puzzle/actions.ts";

export const campaignActionSchema = z.discriminatedUnion("type", [
  ...orderSchema.options,
  /** Attacks the threat or captured place under the commander. */
  z.object({ type: z.literal("engage"), commander: z.int() }),
  z.object({ type: z.literal("end_turn") }),
  z.object({ type: z.literal("battle"), action: battleActionSchema }),
  z.object({ type: z.literal("purge"), action: puzzleActionSchema }),
  /** For debugging: attacks a random hostile node from wherever the commander stands. */
  z.object({ type: z.literal("random_encounter"), commander: z.int() }),
]);

export type CampaignAction = z.infer<typeof campaignActionSchema>;

export type CampaignRejection =
  | WorldRejection
  | BattleRejection
  | PuzzleRejection
  | Rejection<
      | "game_over"
      | "in_encounter"
      | "no_encounter"
      | "nothing_to_engage"
      | "already_fought"
      | "no_squads"
      | "no_mana"
    >;

/**
 * Taking one of these back foretells nothing, unless it `wouldScout`. A scene is drawn, so it and its answer are final.
 * So is whatever can announce a raid or take a faction out of doom, since both tell of threats that are unseen.
 */
export function isUndoable(action: CampaignAction): boolean {
  const { type } = action;
  if (type === "explore" || type === "answer_scene" || type === "break_truce") return false;
  if (type === "deal") return action.deal !== "alliance";
  if (type === "answer_ultimatum") return action.pay;
  return orderSchema.options.some((order) => order.shape.type.value === type);
}
