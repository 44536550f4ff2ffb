import * as z from "zod";
import { idSchema, whole } from "../core/fields.ts";
import { victorySchema, type WorldSetup, worldSetup } from "../overworld/setup.ts";
import type { CampaignContent } from "./content.ts";
import { onLadder } from "./ladder.ts";
import { MOST_STEPS } from "./ladder-file.ts";

export const CAMPAIGN_SIZES = ["short", "standard"] as const;

export const campaignOptionsSchema = z.object({
  size: z.enum(CAMPAIGN_SIZES).default("short"),
  /** In any letter case. Left out, it is the pack's default. */
  difficulty: idSchema.optional(),
  victory: victorySchema.default({ kind: "conquest" }),
  /** Factions that take part, before any that the seed draws. */
  factions: z.array(idSchema).max(4).optional(),
  /** The id of the island's trait. Left out, the seed draws one. */
  trait: idSchema.optional(),
  /** Ids of starting commanders, before any that the seed draws. */
  commanders: z.array(idSchema).max(8).optional(),
  /** Ids of relics and commanders that are not earned yet, and never appear. */
  locked: z.array(idSchema).max(2000).optional(),
  /** A step of the ladder, which also sets the difficulty. Step 0 has no hardship. */
  ladder: whole(0, MOST_STEPS).optional(),
  /** Each is on unless it is false, or the pack lacks it. `quests` covers ruins and events too. */
  fog: z.boolean().optional(),
  quests: z.boolean().optional(),
  diplomacy: z.boolean().optional(),
});

export type CampaignOptions = z.infer<typeof campaignOptionsSchema>;

export interface CampaignSetup {
  readonly content: CampaignContent;
  readonly options: CampaignOptions;
  readonly world: WorldSetup;
}

/** Throws a `RangeError` that lists the choices when the options name a difficulty or faction that the pack lacks. */
export function campaignSetup(
  content: CampaignContent,
  chosen: Partial<CampaignOptions> = {},
): CampaignSetup {
  const options = campaignOptionsSchema.parse(chosen);
  const ofWorld = { ...options, ...onLadder(content, options) };
  const { army, overworld, campaign, battle } = content;
  const canEscort = battle.settings.objectives.some(({ id }) => id === "escort");
  const templates = overworld.quests.templates.filter(({ kind }) => canEscort || kind !== "escort");
  const playable = { ...overworld, quests: { ...overworld.quests, templates } };
  return { content, options, world: worldSetup(army, playable, campaign, ofWorld) };
}
