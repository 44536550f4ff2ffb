import { manhattan, type Point, type Size } from "../../core/grid.ts";
import { clamp } from "../../core/numbers.ts";
import { bestBy } from "../../core/order.ts";
import { below, between, chance, type Random } from "../../core/random.ts";
import {
  carveCorridor,
  centreOf,
  countOpen,
  fillRectangle,
  OPEN,
  type Rectangle,
  solidGround,
} from "../steps/carve.ts";
import type { Ground } from "../terrain.ts";
import type { Layout } from "./layout.ts";

export interface RoomsRecipe {
  readonly maxRooms: number;
  readonly triesPerRoom: number;
  readonly smallest: Size;
  readonly largest: Size;
  /** Solid tiles kept between the rooms and the map's edge. */
  readonly margin: number;
  /** A room drawn up to this far past the margin is pushed back against it, which packs a small map tightly. */
  readonly overhang: number;
  /** Corridors from each room to its neighbour. */
  readonly links: number;
}

/** Up to 30 rooms of 6-10 tiles a side at 100×80; as dense on other maps, with smaller rooms on small ones. */
export function roomsRecipe({ width, height }: Size): RoomsRecipe {
  const longest = clamp(Math.floor(Math.min(width, height) / 3), 4, 10);
  const shortest = Math.max(3, longest - 4);
  return {
    maxRooms: Math.max(6, Math.round((width * height * 30) / 8000)),
    triesPerRoom: 10,
    smallest: { width: shortest, height: shortest },
    largest: { width: longest, height: longest },
    margin: 1,
    overhang: 0,
    links: 1,
  };
}

/** Rooms that touch collide too: a wall must stand between them. */
function collide(first: Rectangle, second: Rectangle): boolean {
  return (
    first.left <= second.left + second.width &&
    second.left <= first.left + first.width &&
    first.top <= second.top + second.height &&
    second.top <= first.top + first.height
  );
}

export function placeRooms(size: Size, random: Random, recipe: RoomsRecipe): Rectangle[] {
  const { maxRooms, smallest, largest, margin, overhang } = recipe;
  const place = (slack: number) =>
    clamp(between(random, margin - overhang, slack - margin + overhang), margin, slack - margin);
  const rooms: Rectangle[] = [];
  for (let tries = maxRooms * recipe.triesPerRoom; tries > 0 && rooms.length < maxRooms; tries--) {
    const width = between(random, smallest.width, largest.width);
    const height = between(random, smallest.height, largest.height);
    const room = { left: place(size.width - width), top: place(size.height - height), width, height };
    if (!rooms.some((other) => collide(room, other))) rooms.push(room);
  }
  return rooms;
}

function pointIn(room: Rectangle, random: Random): Point {
  return [room.left + below(random, room.width), room.top + below(random, room.height)];
}

const LINK_TRIES = 12;

/** A corridor that only follows an earlier one is no second way in, so another is drawn. */
function addLink(ground: Ground, random: Random, from: Rectangle, to: Rectangle): void {
  const openTiles = () => countOpen(ground, { left: 0, top: 0, width: ground.width, height: ground.height });
  const before = openTiles();
  for (let tries = 0; tries < LINK_TRIES && openTiles() === before; tries++) {
    carveCorridor(ground, pointIn(from, random), pointIn(to, random), chance(random, 0.5));
  }
}

/** Each room is linked to the nearest of those before it. The starts are the rooms' centres. */
export function linkRooms(size: Size, random: Random, rooms: readonly Rectangle[], links: number): Layout {
  const ground = solidGround(size);
  const linked: { room: Rectangle; centre: Point }[] = [];
  for (const room of rooms) {
    fillRectangle(ground, room, OPEN);
    const centre = centreOf(room);
    const neighbour = bestBy(linked, (other) => -manhattan(centre, other.centre));
    linked.push({ room, centre });
    if (neighbour === undefined) continue;
    carveCorridor(ground, centre, neighbour.centre, chance(random, 0.5));
    for (let link = 1; link < links; link++) addLink(ground, random, room, neighbour.room);
  }
  return { ground, starts: linked.map(({ centre }) => centre), cover: [] };
}

export function generateRooms(size: Size, random: Random, recipe = roomsRecipe(size)): Layout {
  return linkRooms(size, random, placeRooms(size, random, recipe), recipe.links);
}
