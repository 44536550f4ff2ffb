import { type CampaignOptions, campaignOptionsSchema } from "../../campaign/setup.ts";
import type { Pack } from "../../content/pack.ts";
import { hashJson, hashText } from "../../core/hash.ts";
import type { Save } from "../save.ts";

export interface Island {
  readonly seed: number;
  readonly options: CampaignOptions;
}

/** "2031-04-27", in UTC. */
export function dateOf(time: Date | string): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The seed draws the commanders too. Nothing of the player's goes into it, so nothing is locked. */
export function dailyIsland(pack: Pack, date: string): Island {
  const seed = hashText(`daily ${date}`);
  const difficulty = pack.overworld.difficulty.defaultDifficulty;
  return { seed, options: campaignOptionsSchema.parse({ difficulty }) };
}

/** The day whose island a campaign is. One begun on a later day is only the same island. */
export function dailyDateOf({ scenario, seed, startedAt }: Save, pack: Pack): string | undefined {
  if (scenario.kind !== "campaign") return undefined;
  const date = dateOf(startedAt);
  return hashJson({ seed, options: scenario.options }) === hashJson({ ...dailyIsland(pack, date) })
    ? date
    : undefined;
}
