import { RESOURCES } from "../../army/resources.ts";
import { factionOf } from "../../battle/content.ts";
import { spawnCost } from "../../battle/files/mobs.ts";
import type { CampaignContent } from "../../campaign/content.ts";
import { sumBy } from "../../core/numbers.ts";
import { placeTypesOf } from "../../overworld/node-types.ts";
import { find } from "../../overworld/store.ts";
import type { Arena, Item, Kind } from "./kind.ts";
import {
  knowingSpells,
  startingWithRelics,
  startingWithSpells,
  startingWithUnits,
  withExtraMobs,
  withFollowers,
  withLeaders,
  withoutBuilding,
  withPerks,
} from "./variations.ts";

/** A leader gives its squad a role, so only one of that role can take its place. */
function unitsOf({ army }: CampaignContent): Item[] {
  return army.units.map(({ id, name, price, role, forHire = true }) => ({
    id,
    name,
    price: forHire ? price : null,
    group: role,
  }));
}

/** All that the audit knows of any kind of content. */
export const KINDS: readonly Kind[] = [
  {
    name: "spell",
    items: ({ army }) => army.spells.map(({ id, name, price }) => ({ id, name, price })),
    currency: [100, "gold"],
    worthIs: "what knowing it adds",
    usesAre: "casts a battle",
    inBattles: { most: 3, dealtAs: "gift", apply: knowingSpells },
    inCampaigns: { most: 2, dealtAs: "gift", apply: startingWithSpells },
    usedInBattle: (event) => (event.type === "cast" ? [event.spell] : []),
  },
  {
    name: "unit",
    items: unitsOf,
    currency: [100, "gold"],
    worthIs: "what one more adds, at the head of a squad of its role",
    usesAre: "battles a campaign",
    inBattles: { most: 2, dealtAs: "gift", oneOfAGroup: true, apply: withLeaders },
    inCampaigns: { most: 2, dealtAs: "gift", oneOfAGroup: true, apply: startingWithUnits },
    usedInCampaign(told, { encounter }) {
      const begins = told.type === "battle" && told.event.type === "wave_started" && told.event.wave === 0;
      if (!begins || encounter?.kind !== "battle") return [];
      return [...new Set(encounter.state.setup.squads.flatMap(({ units }) => units))];
    },
  },
  {
    name: "follower",
    followingOf: "unit",
    items: unitsOf,
    currency: [100, "gold"],
    worthIs: "what one more adds, at the back of any squad",
    usesAre: "battles a campaign",
    inBattles: { most: 1, dealtAs: "gift", apply: withFollowers },
  },
  {
    name: "perk",
    items: ({ army: { perks = [] } }) =>
      perks.map(({ id, name, role, level }) => ({
        id,
        name,
        price: null,
        group: `${role ?? "any"} ${level}`,
      })),
    worthIs: "what having it adds, against no perk at that level",
    usesAre: "picks a campaign",
    inBattles: { most: 3, dealtAs: "gift", oneOfAGroup: true, apply: withPerks },
    inCampaigns: {
      most: 6,
      dealtAs: "gift",
      oneOfAGroup: true,
      apply: (start, perks) => ({ ...start, perks }),
    },
    usedInCampaign: (event) => (event.type === "perk_picked" ? [event.perk] : []),
  },
  {
    name: "relic",
    items: ({ overworld }) =>
      overworld.relics.map(({ id, name, rarity }) => ({ id, name, price: null, group: rarity })),
    worthIs: "what holding it from the start adds",
    usesAre: "gained a campaign",
    judgedIn: "campaigns",
    inBattles: {
      most: 3,
      dealtAs: "gift",
      apply: (setup, ids, _random, { overworld }) => ({
        ...setup,
        boons: overworld.relics.filter(({ id }) => ids.includes(id)),
      }),
    },
    inCampaigns: { most: 8, dealtAs: "gift", apply: startingWithRelics },
    usedInCampaign: (event) => (event.type === "relic_gained" ? [event.relic] : []),
  },
  {
    name: "commander",
    items: ({ overworld }) => overworld.commanders.map(({ id, name }) => ({ id, name, price: null })),
    worthIs: "how far campaigns that start with them lie above the mean",
    usesAre: "recruited a campaign",
    drawnIn: ({ world }) => world.commanders.flatMap(({ entry }) => entry ?? []),
    usedInCampaign: (event, { world }) =>
      event.type === "commander_recruited"
        ? [find(world.commanders, event.commander.id)?.entry ?? []].flat()
        : [],
  },
  {
    name: "mob",
    items: ({ battle }) =>
      // A nest is part of the ground, and never one more in a wave.
      battle.mobs
        .filter(({ mob_id }) => !battle.settings.factions.some(({ nest }) => nest === mob_id))
        .map((mob) => ({
          id: mob.mob_id,
          name: mob.display_name,
          price: mob.spawn_weight > 0 ? spawnCost(mob) : null,
          group: factionOf(battle, mob),
        })),
    currency: [10, "budget"],
    worthIs: "what one more costs the player",
    usesAre: "spawns a battle",
    inBattles: {
      most: 2,
      dealtAs: "handicap",
      fits: ({ group }, { faction }) => group === faction,
      apply: withExtraMobs,
    },
    usedInBattle: (event) => (event.type === "mob_spawned" && !event.risen ? [event.kind] : []),
  },
  {
    name: "building",
    items: ({ overworld, campaign }) =>
      placeTypesOf(overworld, campaign).map(({ id, name, cost }) => ({
        id,
        name,
        price: sumBy(RESOURCES, (resource) => cost[resource]),
      })),
    currency: [100, "resources"],
    worthIs: "what being able to build it adds",
    usesAre: "built a campaign",
    inCampaigns: { most: 2, dealtAs: "handicap", apply: withoutBuilding },
    usedInCampaign: (event) => (event.type === "place_built" ? [event.node.type] : []),
  },
];

/** Those that a report has a table for. */
export const REPORTED_KINDS = KINDS.filter(({ followingOf }) => !followingOf);

export function isMeasuredIn(kind: Kind, arena: Arena): boolean {
  return (arena === "battles" ? kind.inBattles : (kind.inCampaigns ?? kind.drawnIn)) !== undefined;
}

/** An item with its place among the items of all kinds, by which the records of runs name it. */
export interface Entry extends Item {
  readonly kind: Kind;
  readonly index: number;
}

export function entriesOf(content: CampaignContent): Entry[] {
  return KINDS.flatMap((kind) => kind.items(content).map((item) => ({ ...item, kind }))).map(
    (entry, index) => ({ ...entry, index }),
  );
}
