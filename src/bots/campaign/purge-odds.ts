import { type Squad, squadStats } from "../../army/squad.ts";
import type { CampaignContent } from "../../campaign/content.ts";
import { sumBy } from "../../core/numbers.ts";
import { LEAST_HEALTH } from "../../puzzle/party/party.ts";

/** Where squads have no powers, a purge is judged by its intensity alone. */
const RISK_PER_INTENSITY = 0.04;

// From `simulate purge` on the base pack: the odds of three new squads by intensity, and what multiplies them.
const ODDS = [10, 7, 3.6, 2.8, 1.8];
const BY_POWERS = [0.012, 0.15, 0.39, 1];
const PER_LEVEL = 0.4;

/** A squad that so few spreads would leave spent is not counted on. */
const EARLY_WOUNDS = 3;

const rowOf = (table: readonly number[], index: number) => table[Math.min(index, table.length - 1)] ?? 0;

/** The greedy bot's chance of winning a purge with these squads. */
export function purgeChance(
  { army, campaign }: CampaignContent,
  squads: readonly Squad[],
  intensity: number,
): number {
  const { powers, spreadWound } = campaign.purge;
  if (!Object.values(powers).some(Boolean)) return Math.max(0.5, 1 - RISK_PER_INTENSITY * intensity);
  const able = squads
    .filter(({ health }) => health > LEAST_HEALTH + EARLY_WOUNDS * spreadWound)
    .map((squad) => squadStats(army, squad))
    .filter(({ role }) => powers[role]);
  const veterancy = sumBy(able, ({ level }) => level - 1) / Math.max(1, able.length);
  const odds = rowOf(ODDS, intensity - 1) * rowOf(BY_POWERS, able.length) * (1 + PER_LEVEL * veterancy);
  return odds / (1 + odds);
}
