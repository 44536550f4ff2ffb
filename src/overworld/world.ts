import * as z from "zod";
import { resourcesSchema } from "../army/resources.ts";
import type { Squad } from "../army/squad.ts";
import { type Point, samePoint } from "../core/grid.ts";
import { randomSchema, seedSchema } from "../core/random.ts";
import { outcomeSchema } from "../core/rules.ts";
import { gameMapSchema } from "../maps/notation.ts";
import { blightSchema } from "./blight/stains.ts";
import {
  type Commander,
  commanderSchema,
  extraFightsSchema,
  factionSchema,
  fatigueSchema,
  growthSchema,
  heldBackSchema,
  keepsakeSchema,
  modifiersSchema,
  mutationsSchema,
  nodeSchema,
  offerSchema,
  PLAYER,
  raidSchema,
  rosterSchema,
  sideSchema,
  territorySchema,
  type WorldNode,
} from "./components.ts";
import { relationSchema } from "./diplomacy/state.ts";
import type { IslandTrait } from "./files/island-traits.ts";
import { reportSchema, sightingSchema, sightSchema, unseenSchema } from "./fog/memory.ts";
import { questSchema } from "./quests/state.ts";
import { openSceneSchema, ruinSchema } from "./scenes/state.ts";
import type { WorldSetup } from "./setup.ts";
import {
  cloneTable,
  type EntityId,
  entityIdSchema,
  find,
  get,
  put,
  remove,
  type Table,
  tableSchema,
} from "./store.ts";

/** A table that is listed here is cloned, saved and restored, and is empty in a save that predates it. */
export const tablesSchema = z.object({
  sides: tableSchema(sideSchema),
  nodes: tableSchema(nodeSchema),
  growth: tableSchema(growthSchema),
  rosters: tableSchema(rosterSchema),
  fatigue: tableSchema(fatigueSchema),
  commanders: tableSchema(commanderSchema),
  factions: tableSchema(factionSchema),
  territories: tableSchema(territorySchema),
  /** Announced and not yet settled, in order of announcement. */
  raids: tableSchema(raidSchema),
  modifiers: tableSchema(modifiersSchema),
  heldBack: tableSchema(heldBackSchema),
  mutations: tableSchema(mutationsSchema),
  extraFights: tableSchema(extraFightsSchema),
  keepsakes: tableSchema(keepsakeSchema),
  relations: tableSchema(relationSchema),
  sightings: tableSchema(sightingSchema),
  reports: tableSchema(reportSchema),
});

const ids = z.array(z.string()).readonly();

const dueTick = z.int().min(0).default(0);

/** A field that is not a table is replaced, never changed in place. The generator is the exception. */
export const worldSchema = tablesSchema.extend({
  map: gameMapSchema,
  random: randomSchema,
  /** Turns ended so far. The player's first turn is at tick 0. */
  tick: z.int().min(0),
  nextId: entityIdSchema,
  /** The node whose loss loses the game. */
  home: entityIdSchema,
  stock: resourcesSchema.readonly(),
  outcome: outcomeSchema.optional(),
  /** Absent where the content has none. */
  blight: blightSchema.optional(),
  /** Absent without fog. */
  sight: sightSchema.optional(),
  /** Only a view under fog has it. */
  unseen: unseenSchema.readonly().optional(),
  /** The id of the island's trait, if it has one. */
  trait: z.string().optional(),
  /** Which mutations are to come. Like `random`, it is hidden from the player. */
  mutationSeed: seedSchema.default(0),
  /** The ids of those held, in the order in which they came. */
  relics: ids.default([]),
  /** Not yet answered, the oldest first. */
  offers: z.array(offerSchema.readonly()).readonly().default([]),
  /** What the next win will offer. It is hidden too, and nothing but an offer moves it. */
  offerSeed: seedSchema.default(0),
  /** The oldest first. */
  quests: z.array(questSchema.readonly()).readonly().default([]),
  /** Nothing is asked twice. Each is a kind of quest and what it was about. */
  questsAsked: ids.default([]),
  ruins: z.array(ruinSchema.readonly()).readonly().default([]),
  scene: openSceneSchema.readonly().optional(),
  scenesMet: ids.default([]),
  /** Which quests and scenes are to come. It is hidden. */
  storySeed: seedSchema.default(0),
  /** The first tick at which each can come again. */
  nextQuest: dueTick,
  nextRoadScene: dueTick,
  nextUltimatum: dueTick,
  /** The order in which places are dealt their stock. Absent where each has everything. */
  wares: z.object({ hires: ids, teaches: ids }).readonly().optional(),
});

export type World = z.infer<typeof worldSchema> & { readonly setup: WorldSetup };

const TABLE_NAMES = tablesSchema.keyof().options;

type TableName = (typeof TABLE_NAMES)[number];

type Rows = { [Name in TableName]: World[Name][number] };

function detach<Name extends TableName>(tables: { [Each in Name]: Table<Rows[Each]> }, name: Name): void {
  tables[name] = cloneTable(tables[name]);
}

const EVERY_FIELD = Object.fromEntries(
  [...worldSchema.keyof().options, "setup"].map((name) => [name, undefined]),
);

/**
 * The same world but for `changes`, sharing the rest. A plain spread would give each such world a shape of its own,
 * which slows every rule.
 */
export function worldWith(world: World, changes: Partial<World> = {}): World {
  return { ...EVERY_FIELD, ...world, ...changes };
}

export function cloneWorld(world: World): World {
  const copy = worldWith(world, { random: world.random.clone() });
  for (const name of TABLE_NAMES) detach(copy, name);
  return copy;
}

export function traitOf({ setup, trait }: World): IslandTrait | undefined {
  return setup.traits.find(({ id }) => id === trait);
}

export function newEntity(world: World): EntityId {
  return world.nextId++;
}

/** The number that the player sees. */
export function turnOf(world: World): number {
  return world.tick + 1;
}

export function nodeAt(world: World, at: Point): WorldNode | undefined {
  return world.nodes.find(({ position }) => samePoint(position, at));
}

export function commanderAt(world: World, at: Point): Commander | undefined {
  return world.commanders.find(({ position }) => samePoint(position, at));
}

export function threatsOf(world: World): WorldNode[] {
  return world.nodes.filter(({ category }) => category === "threat");
}

export function threatsOfFaction(world: World, faction: EntityId): WorldNode[] {
  return world.nodes.filter(({ owner, category }) => owner === faction && category === "threat");
}

export function playerPlaces(world: World): WorldNode[] {
  return world.nodes.filter(({ owner }) => owner === PLAYER);
}

export function isSeat(world: World, node: EntityId): boolean {
  return find(world.growth, node)?.seat ?? false;
}

export function seatIds(world: World): EntityId[] {
  return world.growth.filter(({ seat }) => seat).map(({ id }) => id);
}

export function territoryOf(world: World, faction: EntityId): readonly Point[] {
  return get(world.territories, faction).tiles;
}

/** A commander's squads, or a node's garrison. */
export function squadsOf(world: World, holder: EntityId): readonly Readonly<Squad>[] {
  return find(world.rosters, holder)?.squads ?? [];
}

export function setSquads(world: World, holder: EntityId, squads: readonly Squad[]): void {
  if (squads.length > 0) put(world.rosters, { id: holder, squads });
  else remove(world.rosters, holder);
}

/** In the field and in garrisons. */
export function playerSquads(world: World): Readonly<Squad>[] {
  return [...world.commanders, ...playerPlaces(world)].flatMap(({ id }) => squadsOf(world, id));
}
