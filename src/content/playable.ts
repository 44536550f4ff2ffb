import { drawableMobs } from "../battle/waves/plan.ts";
import type { CampaignContent } from "../campaign/content.ts";

/**
 * What the rules would throw on, though the schemas allow it. Stored content is held to this in place of the
 * reviews, which a release may make stricter. So add only what content of an earlier release cannot lack.
 */
export function* reasonsUnplayable({ battle, overworld, campaign }: CampaignContent): Generator<string> {
  for (const wave of battle.waves) {
    const drawable = drawableMobs(battle, wave, battle.settings.defaultFaction);
    if (wave.specific_mobs.length + drawable.length === 0) yield `"${wave.wave_id}" has nothing to draw.`;
  }
  for (const { id, drops } of battle.lootTables) {
    if (drops.some(({ least, most }) => least > most)) yield `A drop of "${id}" has no possible amount.`;
  }
  for (const field of ["startStrength", "newThreatIntensity"] as const) {
    const { lowest, highest } = campaign.factions[field];
    if (lowest > highest) yield `\`${field}\` has no possible value.`;
  }
  const { nodes } = overworld.nodes;
  const threats = nodes.filter(({ category }) => category === "threat");
  if (threats.length === nodes.length) yield "No place can be the home town.";
  if (!threats.some(({ factionId = "" }) => Object.hasOwn(overworld.encounters.factions, factionId))) {
    yield "No faction has a threat.";
  }
  const { difficulties, defaultDifficulty } = overworld.difficulty;
  if (!difficulties.some(({ name }) => name === defaultDifficulty))
    yield "The default difficulty is missing.";
}
