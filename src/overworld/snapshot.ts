import * as z from "zod";
import { resourcesSchema } from "../army/resources.ts";
import { squadStats } from "../army/squad.ts";
import { indexOf, type Point } from "../core/grid.ts";
import type { Json } from "../core/json.ts";
import { randomSchema } from "../core/random.ts";
import { gameMapSchema } from "../maps/notation.ts";
import { isWalkable } from "../maps/terrain.ts";
import {
  commanderSchema,
  factionSchema,
  growthSchema,
  nodeSchema,
  raidSchema,
  rosterSchema,
  territorySchema,
  type WorldNode,
} from "./components.ts";
import type { WorldSetup } from "./setup.ts";
import { entityIdSchema, find, tableSchema } from "./store.ts";
import { cloneWorld, type World } from "./world.ts";

const snapshotSchema = z.object({
  map: gameMapSchema,
  random: randomSchema,
  tick: z.int().min(0),
  nextId: entityIdSchema,
  home: entityIdSchema,
  stock: resourcesSchema,
  outcome: z.object({ won: z.boolean(), reason: z.string() }).optional(),
  nodes: tableSchema(nodeSchema),
  growth: tableSchema(growthSchema),
  rosters: tableSchema(rosterSchema),
  commanders: tableSchema(commanderSchema),
  factions: tableSchema(factionSchema),
  territories: tableSchema(territorySchema),
  raids: tableSchema(raidSchema),
});

export function serializeWorld(world: World): Json {
  const { setup: _, map, random, outcome, ...tables } = cloneWorld(world);
  return {
    ...tables,
    map: gameMapSchema.encode(map),
    random: random.getState(),
    ...(outcome && { outcome: { ...outcome } }),
  };
}

const distinct = (values: readonly number[]): boolean => new Set(values).size === values.length;

function isSound(world: World, node: WorldNode): boolean {
  const { threatTypes, placeTypes, config } = world.setup;
  const isThreat = node.category === "threat";
  const known = [...threatTypes, ...placeTypes].some(
    ({ id, category }) => id === node.type && category === node.category,
  );
  if (!known || isThreat !== (find(world.growth, node.id) !== undefined)) return false;
  if (typeof node.owner !== "number") return !isThreat && node.intensity === 0;
  const inRange = node.intensity >= 1 && node.intensity <= config.threatGrowth.maxThreatIntensity;
  return inRange && find(world.factions, node.owner)?.alive === true;
}

/** What the rules take for granted, each with whether it holds. */
function promises(world: World): Record<string, boolean> {
  const { map, nodes, commanders, factions, territories, raids, rosters } = world;
  const { army, factionTypes, rules } = world.setup;
  const squads = rosters.flatMap((roster) => roster.squads);
  const ids = [...nodes, ...commanders, ...factions, ...raids, ...squads].map(({ id }) => id);
  const onLand = (at: Point) => isWalkable(map, at);
  const isPlace = (id: number) => (find(nodes, id)?.category ?? "threat") !== "threat";
  return {
    ids: distinct(ids) && ids.every((id) => id < world.nextId),
    "home town": isPlace(world.home),
    nodes:
      nodes.every((node) => onLand(node.position) && isSound(world, node)) &&
      distinct(nodes.map(({ position }) => indexOf(map, position))) &&
      world.growth.every(({ id }) => find(nodes, id)),
    commanders:
      commanders.length > 0 &&
      commanders.every(
        ({ position, movesLeft, mana, spells }) =>
          onLand(position) &&
          movesLeft <= rules.commanders.movement &&
          mana <= army.maxMana &&
          spells.every((spell) => army.spells.some(({ id }) => id === spell)),
      ),
    squads:
      rosters.every(({ id }) => find(commanders, id) ?? find(nodes, id)) &&
      squads.every(
        (squad) =>
          squad.units.every((unit) => army.units.some(({ id }) => id === unit)) &&
          squad.health >= 1 &&
          squad.health <= squadStats(army, squad).maxHealth,
      ),
    factions:
      factions.length === territories.length &&
      factions.every(
        ({ id, name }) =>
          factionTypes.some((type) => type.name === name) && find(territories, id)?.tiles.every(onLand),
      ),
    raids: raids.every(
      ({ faction, target, intensity }) =>
        find(factions, faction)?.alive &&
        isPlace(target) &&
        intensity <= world.setup.config.threatGrowth.maxThreatIntensity,
    ),
  };
}

/** Throws unless `json` is a world of this setup in which every reference holds. */
export function restoreWorld(json: unknown, setup: WorldSetup): World {
  const world: World = { outcome: undefined, ...snapshotSchema.parse(json), setup };
  const broken = Object.entries(promises(world)).flatMap(([part, holds]) => (holds ? [] : part));
  if (broken.length > 0) throw new Error(`The saved world is damaged in its ${broken.join(" and ")}.`);
  return world;
}
