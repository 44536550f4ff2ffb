import type { Resources } from "../army/resources.ts";
import type { Squad } from "../army/squad.ts";
import { type Point, samePoint } from "../core/grid.ts";
import type { Random } from "../core/random.ts";
import type { Outcome } from "../core/rules.ts";
import type { GameMap } from "../maps/terrain.ts";
import type { Commander, Faction, Growth, Raid, Roster, Territory, WorldNode } from "./components.ts";
import type { WorldSetup } from "./setup.ts";
import { cloneTable, type EntityId, find, get, put, remove, type Table } from "./store.ts";

export interface World {
  readonly setup: WorldSetup;
  readonly map: GameMap;
  random: Random;
  /** Turns ended so far. The player's first turn is at tick 0. */
  tick: number;
  nextId: EntityId;
  /** The node whose loss loses the game. */
  readonly home: EntityId;
  stock: Resources;
  outcome: Outcome | undefined;
  readonly nodes: Table<WorldNode>;
  readonly growth: Table<Growth>;
  readonly rosters: Table<Roster>;
  readonly commanders: Table<Commander>;
  readonly factions: Table<Faction>;
  readonly territories: Table<Territory>;
  /** Announced and not yet settled, in order of arrival. */
  readonly raids: Table<Raid>;
}

export function cloneWorld(world: World): World {
  return {
    ...world,
    random: world.random.clone(),
    nodes: cloneTable(world.nodes),
    growth: cloneTable(world.growth),
    rosters: cloneTable(world.rosters),
    commanders: cloneTable(world.commanders),
    factions: cloneTable(world.factions),
    territories: cloneTable(world.territories),
    raids: cloneTable(world.raids),
  };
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

export function isPlayers(node: Pick<WorldNode, "owner"> | undefined): boolean {
  return node?.owner === "player";
}

export function isNeutral(node: Pick<WorldNode, "owner"> | undefined): boolean {
  return node?.owner === "neutral";
}

/** True of threats and of captured places. */
export function isHostile(node: Pick<WorldNode, "owner">): boolean {
  return typeof node.owner === "number";
}

export function factionHolding(world: World, node: Pick<WorldNode, "owner">): Faction | undefined {
  return typeof node.owner === "number" ? get(world.factions, node.owner) : undefined;
}

export function threatsOf(world: World): WorldNode[] {
  return world.nodes.filter(({ category }) => category === "threat");
}

export function playerPlaces(world: World): WorldNode[] {
  return world.nodes.filter(({ owner }) => owner === "player");
}

export function isSeat(world: World, node: EntityId): boolean {
  return find(world.growth, node)?.seat ?? false;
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
