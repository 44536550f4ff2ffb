import { type Army, MAX_SQUADS, type Squad, squadStats, unitOf } from "../../army/squad.ts";
import type { Role } from "../../army/units.ts";
import { scalesOf } from "../../battle/strength.ts";
import type { Briefing } from "../../campaign/briefing.ts";
import type { CampaignState } from "../../campaign/state.ts";
import { sumBy } from "../../core/numbers.ts";
import { required } from "../../core/required.ts";
import { boonsOf } from "../../overworld/boons.ts";
import type { Commander } from "../../overworld/components.ts";
import { purgeChance } from "./purge-odds.ts";

/** Gives the chance that these squads win an attack or a defence, from strength estimates: no encounter is played to find it. */
export function oddsFor(
  { setup, world }: CampaignState,
  squads: readonly Squad[],
  defence: boolean,
  commander?: Commander,
): (briefing: Briefing) => number {
  if (squads.length === 0) return () => 0;
  const inBattle = scalesOf(setup.content.army, setup.content.battle).chancesOf({
    squads: squads.toSorted((first, second) => second.health - first.health).slice(0, MAX_SQUADS),
    defence,
    boons: boonsOf(world, commander),
    mana: commander?.mana ?? 0,
    spells: [...(commander?.spells ?? [])],
  });
  return (briefing) =>
    briefing.kind === "purge" ? purgeChance(setup.content, squads, briefing.intensity) : inBattle(briefing);
}

export function oddsOf(
  state: CampaignState,
  squads: readonly Squad[],
  briefing: Briefing,
  commander?: Commander,
): number {
  return oddsFor(state, squads, briefing.defence, commander)(briefing);
}

export function roleOf(army: Army, squad: Squad): Role {
  return unitOf(army, required(squad.units[0], "squad leader")).role;
}

export const BADLY_HURT = 0.3;

/** The share of their full health that squads lack. */
export function woundsOf(army: Army, squads: readonly Squad[]): number {
  const full = sumBy(squads, (squad) => squadStats(army, squad).maxHealth);
  return full === 0 ? 0 : 1 - sumBy(squads, ({ health }) => health) / full;
}
