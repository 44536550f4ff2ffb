import { RESOURCES } from "../../army/resources.ts";
import { factionOf } from "../../battle/content.ts";
import { spawnCost } from "../../battle/files/mobs.ts";
import type { CampaignContent } from "../../campaign/content.ts";
import { sumBy } from "../../core/numbers.ts";
import { placeTypesOf } from "../../overworld/node-types.ts";
import type { Item, Kind } from "./kind.ts";
import { knowingSpells, withExtraMobs, withHires, withoutBuilding } from "./variations.ts";

/** All that the audit knows of any kind of content. */
export const KINDS: readonly Kind[] = [
  {
    name: "spell",
    items: ({ army }) => army.spells.map(({ id, name, price }) => ({ id, name, price })),
    currency: [100, "gold"],
    worthIs: "what knowing it adds",
    usesAre: "casts a battle",
    inBattles: { most: 3, dealtAs: "gift", apply: knowingSpells },
    usedInBattle: (event) => (event.type === "cast" ? [event.spell] : []),
  },
  {
    name: "unit",
    items: ({ army }) => army.units.map(({ id, name, price }) => ({ id, name, price })),
    currency: [100, "gold"],
    worthIs: "what hiring one adds",
    usesAre: "battles a campaign",
    inBattles: { most: 2, dealtAs: "gift", apply: withHires },
    usedInCampaign(told, { encounter }) {
      const begins = told.type === "battle" && told.event.type === "wave_started" && told.event.wave === 0;
      if (!begins || encounter?.kind !== "battle") return [];
      return [...new Set(encounter.state.setup.squads.flatMap(({ units }) => units))];
    },
  },
  {
    name: "mob",
    items: ({ battle }) =>
      battle.mobs.map((mob) => ({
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
