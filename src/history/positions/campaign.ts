import type { CampaignState, OpenEncounter } from "../../campaign/state.ts";
import type { Json } from "../../core/json.ts";
import { gameMapSchema } from "../../maps/notation.ts";
import { blightSchema } from "../../overworld/blight/stains.ts";
import { NEUTRAL, PLAYER } from "../../overworld/components.ts";
import type { World } from "../../overworld/world.ts";
import type { LevelFile } from "../../puzzle/level-file.ts";
import { jsonSchema } from "../json-schemas.ts";
import { battlePosition } from "./battle.ts";
import { puzzlePosition } from "./puzzle.ts";
import { resourceFacts } from "./resources.ts";

const OWNERS = new Map([
  [PLAYER, "player"],
  [NEUTRAL, "neutral"],
]);

function only<Field extends string, Row extends Record<Field, Json>>(
  rows: readonly Row[],
  ...fields: Field[]
) {
  return rows.map((row) => Object.fromEntries(fields.map((field) => [field, row[field]])));
}

/** Nothing where the content has no relics, commanders or perks. */
function armyFacts({ setup, relics, offers, commanders, rosters }: World): Json | undefined {
  if (setup.relics.length + setup.commanders.length + (setup.army.perks?.length ?? 0) === 0) return undefined;
  return {
    relics,
    offers: offers.map(({ rewards }) => rewards.map((own) => (own.kind === "purse" ? own.gold : own.id))),
    commanders: commanders.map(({ entry }) => entry ?? null),
    perks: rosters.flatMap(({ squads }) => squads.map(({ perks }) => perks ?? [])),
  };
}

function worldFacts(world: World): Json {
  const { tick, nextId, home, outcome } = world;
  return {
    ...{ tick, nextId, home, outcome },
    map: gameMapSchema.encode(world.map),
    random: world.random.getState(),
    stock: resourceFacts(world.stock),
    nodes: only(
      world.nodes.map((node) => ({ ...node, owner: OWNERS.get(node.owner) ?? node.owner })),
      "id",
      "type",
      "category",
      "name",
      "owner",
      "position",
      "intensity",
    ),
    growth: only(world.growth, "id", "seat", "progress", "netModifier"),
    rosters: world.rosters.map(({ id, squads }) => ({
      id,
      squads: only(squads, "id", "name", "units", "experience", "health"),
    })),
    commanders: only(
      world.commanders,
      "id",
      "name",
      "position",
      "movesLeft",
      "hasFought",
      "mana",
      "spells",
      "destination",
    ),
    factions: world.factions.map(({ id, name, alive, strength, stockpile, intent, intentTicks }) => {
      return { id, name, alive, strength, stockpile: resourceFacts(stockpile), intent, intentTicks };
    }),
    territories: only(world.territories, "id", "tiles"),
    raids: only(world.raids, "id", "faction", "origin", "target", "intensity", "arrival"),
    blight: world.blight && blightSchema.encode(world.blight).stains,
    mutations: world.mutations.length > 0 ? only(world.mutations, "id", "gained") : undefined,
    army: armyFacts(world),
    quests: world.questsAsked.length > 0 ? only(world.quests, "template", "at", "lastTurn") : undefined,
    scenes: world.scenesMet.length > 0 ? world.scenesMet : undefined,
    relations:
      world.relations.length > 0 ? only(world.relations, "id", "disposition", "deals", "allied") : undefined,
    sightings: world.sight && only(world.sightings, "id", "tick"),
  };
}

const LEVEL_FACTS = new Set(
  `title description grid_width grid_height max_moves target_score num_tile_types collectible_target collectible_type
  unmovable_target unmovable_type theme spreader_target spreader_type spreader_grace_moves max_spreaders
  spreader_spread_limit layout`.split(/\s+/),
);

function levelFacts(level: LevelFile): Json {
  return jsonSchema.parse(
    Object.fromEntries(Object.entries(level).filter(([field]) => LEVEL_FACTS.has(field))),
  );
}

function encounterFacts(encounter: OpenEncounter): Json {
  const { matchup } = encounter;
  return encounter.kind === "battle"
    ? { matchup, state: battlePosition(encounter.state) }
    : { matchup, state: puzzlePosition(encounter.state), level: levelFacts(encounter.level) };
}

export function campaignPosition({ world, encounter }: CampaignState): Json {
  return { world: worldFacts(world), encounter: encounter && encounterFacts(encounter) };
}
