import { resourcesOf } from "../../army/resources.ts";
import { type Army, MAX_SQUAD_UNITS, type Squad, squadStats, unitOf } from "../../army/squad.ts";
import type { BattleSetup } from "../../battle/setup.ts";
import { below, pick, type Random } from "../../core/random.ts";
import { gainRelic, relicOf } from "../../overworld/boons.ts";
import { setSquads, squadsOf, type World } from "../../overworld/world.ts";
import type { CampaignStart } from "./kind.ts";

const UNAFFORDABLE = resourcesOf(() => 1_000_000_000);

export function knowingSpells(setup: BattleSetup, ids: readonly string[]): BattleSetup {
  return { ...setup, spells: setup.army.spells.filter(({ id }) => ids.includes(id)) };
}

const hasRoom = ({ units }: Squad) => units.length < MAX_SQUAD_UNITS;

function joined(army: Army, squads: readonly Squad[], squad: Squad, units: string[]): Squad[] {
  const grown = { ...squad, units };
  return squads.with(squads.indexOf(squad), { ...grown, health: squadStats(army, grown).maxHealth });
}

/** It leads the squad of its own role, and follows in another if that has no room. */
function withLeader(army: Army, squads: readonly Squad[], id: string): readonly Squad[] {
  const open = squads.filter(hasRoom);
  const own = open.find((squad) => squadStats(army, squad).role === unitOf(army, id).role);
  if (own) return joined(army, squads, own, [id, ...own.units]);
  return open[0] ? joined(army, squads, open[0], [...open[0].units, id]) : squads;
}

export function withLeaders(setup: BattleSetup, ids: readonly string[]): BattleSetup {
  return { ...setup, squads: ids.reduce((squads, id) => withLeader(setup.army, squads, id), setup.squads) };
}

/** Each joins the back of any squad that has room. */
export function withFollowers(setup: BattleSetup, ids: readonly string[], random: Random): BattleSetup {
  let { squads } = setup;
  for (const id of ids) {
    const squad = pick(random, squads.filter(hasRoom));
    squads = joined(setup.army, squads, squad, [...squad.units, id]);
  }
  return { ...setup, squads };
}

/** Every squad is given them, and has those that suit it. */
export function withPerks(setup: BattleSetup, ids: readonly string[]): BattleSetup {
  return { ...setup, squads: setup.squads.map((squad) => ({ ...squad, perks: [...ids] })) };
}

function withGift(start: CampaignStart, gift: (world: World) => void): CampaignStart {
  return { ...start, gifts: [...(start.gifts ?? []), gift] };
}

export function startingWithSpells(start: CampaignStart, ids: readonly string[]): CampaignStart {
  return withGift(start, ({ commanders }) => {
    for (const commander of commanders) commander.spells = [...new Set([...commander.spells, ...ids])];
  });
}

export function startingWithUnits(start: CampaignStart, ids: readonly string[]): CampaignStart {
  return withGift(start, (world) => {
    for (const { id: holder } of world.commanders) {
      const squads = ids.reduce(
        (grown, id) => withLeader(world.setup.army, grown, id),
        squadsOf(world, holder),
      );
      setSquads(world, holder, squads);
    }
  });
}

export function startingWithRelics(start: CampaignStart, ids: readonly string[]): CampaignStart {
  return withGift(start, (world) => {
    world.keepsakes = world.keepsakes.filter(({ relic }) => !ids.includes(relic));
    for (const id of ids) gainRelic(world, relicOf(world, id));
  });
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
