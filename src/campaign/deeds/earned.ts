import { entryOf, relicsHeld } from "../../overworld/boons.ts";
import type { World } from "../../overworld/world.ts";
import type { CampaignContent } from "../content.ts";
import type { Deed } from "./deeds-file.ts";

/** The commanders and relics that a deed earns. */
export function prizesOf({ overworld }: CampaignContent, deed: Deed) {
  return [
    ...overworld.commanders.map((entry) => ({
      ...entry,
      kind: "commander",
      description: entry.trait.description,
    })),
    ...overworld.relics.map((relic) => ({ ...relic, kind: "relic" })),
  ].filter(({ earnedBy }) => earnedBy === deed.id);
}

/** Who has served in a campaign, and what it has found. A commander who is only a name has no id. */
export function companyOf(world: World) {
  return {
    commanders: world.commanders.map((own) => ({ id: entryOf(world, own)?.id ?? "", name: own.name })),
    relics: relicsHeld(world).map(({ id, name }) => ({ id, name })),
  };
}
