import { manhattan, type Point, pointAt } from "../../core/grid.ts";
import type { WorldNode } from "../components.ts";
import { isAlly } from "../diplomacy/relations.ts";
import type { Unseen } from "../fog/memory.ts";
import { type EntityId, find } from "../store.ts";
import { netModifiersOf } from "../systems/influence.ts";
import type { World } from "../world.ts";
import { Advance, type Creep } from "./advance.ts";
import { linesOf } from "./lines.ts";
import { quotasOf } from "./pace.ts";
import { landOf, lostLandOf, stainedTiles } from "./stains.ts";

export function isHeldBack(world: World, faction: EntityId): boolean {
  return find(world.heldBack, faction) !== undefined;
}

/** What each threat does at the next End Turn. The hatching and the rule are both this. */
export function comingCreep(world: World, netModifierOf: (threat: WorldNode) => number): Creep[] {
  if (!world.blight || world.outcome) return [];
  const advance = new Advance(world, world.blight);
  return world.factions
    .filter(({ id }) => !isHeldBack(world, id) && !isAlly(world, id))
    .flatMap(({ id }) => {
      const lines = linesOf(world, id);
      return quotasOf(world, id, netModifierOf).map(({ threat, quota }) =>
        advance.creep(threat, quota, lines),
      );
    });
}

/** What one threat will do at the next End Turn, as things stand. */
export interface ThreatOutlook {
  readonly faction: EntityId;
  /** None in a view under fog, for all of a faction's threats that are out of sight. */
  readonly threat: WorldNode | undefined;
  /** In the order in which it takes them. */
  readonly next: readonly Point[];
  /** The tiles that it will try to take, and that a line will hold. */
  readonly held: readonly Point[];
}

const keptOutlooks = new WeakMap<World, readonly ThreatOutlook[]>();

/** For a snapshot that will never change: its outlook is worked out once, however many questions rest on it. */
export function keepOutlookOf(snapshot: World): void {
  if (!keptOutlooks.has(snapshot)) keptOutlooks.set(snapshot, blightOutlook(snapshot));
}

/** A view is told the hatching. A line that is imagined on it still holds its tiles. */
function toldOutlook(world: World, { hatching }: Unseen): ThreatOutlook[] {
  return hatching
    .filter(({ faction }) => !isHeldBack(world, faction))
    .map(({ faction, threat, next, held }) => {
      const lines = linesOf(world, faction);
      const isHeld = (tile: Point) => lines.some(({ at, radius }) => manhattan(at, tile) <= radius);
      return {
        faction,
        threat: threat === undefined ? undefined : find(world.nodes, threat),
        next: next.filter((tile) => !isHeld(tile)),
        held: [...held, ...next.filter(isHeld)],
      };
    });
}

/** Leaves out the threats of a faction that is held back. */
export function blightOutlook(world: World): ThreatOutlook[] {
  const kept = keptOutlooks.get(world);
  if (kept) return [...kept];
  if (!world.blight) return [];
  if (world.unseen) return toldOutlook(world, world.unseen);
  const netModifiers = netModifiersOf(world);
  const points = (tiles: readonly number[]) => tiles.map((index) => pointAt(world.map, index));
  return comingCreep(world, ({ id }) => netModifiers.get(id) ?? 1).map(({ threat, taken, held }) => {
    return { faction: threat.owner, threat, next: points(taken), held: points(held) };
  });
}

/** From 0 to 1, of the walkable land. */
export function blightShare(world: World): number {
  return world.blight ? lostLandOf(world) / landOf(world) : 0;
}

/** The stained tiles, those that the next End Turn will take, and the share of walkable land that is lost. */
export function blightOf(world: World): { tiles: Point[]; next: Point[]; share: number } {
  return {
    tiles: stainedTiles(world),
    next: blightOutlook(world).flatMap(({ next }) => next),
    share: blightShare(world),
  };
}
