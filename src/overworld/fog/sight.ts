import { contains, indexOf, type Point, type Size } from "../../core/grid.ts";
import type { Commander, WorldNode } from "../components.ts";
import { wholeFigureOf } from "../figures.ts";
import { type EntityId, find } from "../store.ts";
import { playerPlaces, type World } from "../world.ts";
import { IN_SIGHT } from "./memory.ts";

/** Where someone looks from, and how far. */
export interface Eye {
  readonly at: Point;
  readonly radius: number;
}

type Place = Pick<WorldNode, "id" | "type">;

/** What has been seen stays in sight until the turn ends. Without fog, everything is. */
export function inSight({ map, sight }: World, at: Point): boolean {
  return !sight || (contains(map, at) && sight[indexOf(map, at)] === IN_SIGHT);
}

/** Whether the player has a node on their map, seen or remembered. */
export function isKnown(world: World, id: EntityId): boolean {
  if (!world.sight || find(world.sightings, id)) return true;
  const node = find(world.nodes, id);
  return node !== undefined && (node.category !== "threat" || inSight(world, node.position));
}

/** Turns since a faction's node was seen, if it is only remembered. */
export function turnsUnseen(world: World, { id, position }: WorldNode): number | undefined {
  const sighting = inSight(world, position) ? undefined : find(world.sightings, id);
  return sighting && world.tick - sighting.tick;
}

/** The age of what is known of a faction's plans: 0 if a node of its was seen this turn, nothing if none ever was. */
export function reportAge(world: World, faction: EntityId): number | undefined {
  if (!world.sight || world.nodes.some((node) => node.owner === faction && inSight(world, node.position)))
    return 0;
  const report = find(world.reports, faction);
  return report && world.tick - report.tick;
}

/** The tiles beside are always seen, since what stands on them decides what a place serves. */
function sightOf(world: World, holder: EntityId, base: number): number {
  return Math.max(1, wholeFigureOf(world, holder, "sight", base));
}

export function commanderSight(
  world: World,
  { id }: Pick<Commander, "id">,
  when: "campSight" | "marchSight",
): number {
  return sightOf(world, id, world.setup.fog[when]);
}

function lookoutOf({ setup }: World, { type }: Place) {
  return setup.fog.lookouts.find(({ nodeType }) => nodeType === type);
}

export function placeSight(world: World, place: Place): number {
  return sightOf(world, place.id, lookoutOf(world, place)?.sight ?? world.setup.fog.placeSight);
}

export function earlyWarningOf(world: World, place: Place): number {
  return wholeFigureOf(world, place.id, "earlyWarning", lookoutOf(world, place)?.earlyWarning ?? 0);
}

/** Sight is a disc, and this is half its width so many rows from the middle. */
function halfWidth(radius: number, down: number): number {
  return Math.floor(Math.sqrt(radius * radius + radius - down * down));
}

/** Visits the tiles that an eye sees, a stretch of a row at a time. */
export function forEachStretch(map: Size, { at, radius }: Eye, visit: (start: number, end: number) => void) {
  const [x, y] = at;
  for (let row = Math.max(0, y - radius); row <= Math.min(map.height - 1, y + radius); row++) {
    const half = halfWidth(radius, row - y);
    visit(row * map.width + Math.max(0, x - half), row * map.width + Math.min(map.width, x + half + 1));
  }
}

/** The turns that the player's best lookout adds to the warning of a raid between these tiles. */
export function extraWarning(world: World, ends: readonly Point[]): number {
  if (!world.sight) return 0;
  const warnings = playerPlaces(world).map((place) => {
    const [[x, y], radius] = [place.position, placeSight(world, place)];
    const sees = (at: Point) =>
      Math.abs(at[1] - y) <= radius && Math.abs(at[0] - x) <= halfWidth(radius, at[1] - y);
    return ends.some(sees) ? earlyWarningOf(world, place) : 0;
  });
  return Math.max(0, ...warnings);
}
