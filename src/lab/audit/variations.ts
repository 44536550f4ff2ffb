import { resourcesOf } from "../../army/resources.ts";
import { MAX_SQUAD_UNITS, squadStats, unitOf } from "../../army/squad.ts";
import type { BattleSetup } from "../../battle/setup.ts";
import { below, pick, type Random } from "../../core/random.ts";
import type { CampaignStart } from "./kind.ts";

const UNAFFORDABLE = resourcesOf(() => 1_000_000_000);

export function knowingSpells(setup: BattleSetup, ids: readonly string[]): BattleSetup {
  return { ...setup, spells: setup.army.spells.filter(({ id }) => ids.includes(id)) };
}

/** Each joins a squad that has room. It leads one of its own role, and follows in any other. */
export function withHires(setup: BattleSetup, ids: readonly string[], random: Random): BattleSetup {
  const { army } = setup;
  let { squads } = setup;
  for (const id of ids) {
    const squad = pick(
      random,
      squads.filter(({ units }) => units.length < MAX_SQUAD_UNITS),
    );
    const leads = squadStats(army, squad).role === unitOf(army, id).role;
    const grown = { ...squad, units: leads ? [id, ...squad.units] : [...squad.units, id] };
    squads = squads.with(squads.indexOf(squad), { ...grown, health: squadStats(army, grown).maxHealth });
  }
  return { ...setup, squads };
}

/** Each joins one of the waves, whose mobs have been drawn already. */
export function withExtraMobs(setup: BattleSetup, ids: readonly string[], random: Random): BattleSetup {
  const joins = ids.map(() => below(random, setup.waves.length));
  const waves = setup.waves.map((planned, place) => {
    const extra = ids.filter((_, index) => joins[index] === place);
    return {
      ...planned,
      wave: { ...planned.wave, specific_mobs: [...planned.wave.specific_mobs, ...extra] },
    };
  });
  return { ...setup, waves };
}

/** They are priced out of reach, so the home town and the neutral places stand as before. */
export function withoutBuilding(start: CampaignStart, ids: readonly string[]): CampaignStart {
  const { overworld } = start.content;
  const nodes = overworld.nodes.nodes.map((node) =>
    ids.includes(node.id) ? { ...node, cost: UNAFFORDABLE } : node,
  );
  return {
    ...start,
    content: { ...start.content, overworld: { ...overworld, nodes: { ...overworld.nodes, nodes } } },
  };
}
