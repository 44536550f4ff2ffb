import { indexOf, manhattan, type Point } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import type { WorldNode } from "../components.ts";
import { type EntityId, get } from "../store.ts";
import { threatsOf, type World } from "../world.ts";
import type { Line } from "./lines.ts";
import { shapeOf } from "./pace.ts";
import { SHAPES, type Shape, type Surroundings } from "./shapes.ts";
import { type Blight, CLEAN, stainedRuns } from "./stains.ts";

/** A threat that its own faction's blight hems in feeds the front within this many tiles. */
const FEEDING_REACH = 12;

/** Tiles by index, in the order in which one threat comes to them. */
export interface Creep {
  readonly threat: WorldNode;
  readonly taken: readonly number[];
  /** Those that a line held. */
  readonly held: readonly number[];
}

/** The tiles that one threat could take next. */
class Candidates {
  readonly #tiles: number[] = [];
  readonly #costs: number[] = [];

  add(tile: number, cost: number): void {
    this.#tiles.push(tile);
    this.#costs.push(cost);
  }

  /** Of equals, the first. */
  takeCheapest(): number | undefined {
    const costs = this.#costs;
    let cheapest: number | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (let each = 0; each < costs.length; each++) {
      const cost = costs[each] ?? least;
      if (cost >= least) continue;
      cheapest = each;
      least = cost;
    }
    if (cheapest === undefined) return undefined;
    costs[cheapest] = Number.POSITIVE_INFINITY;
    return this.#tiles[cheapest];
  }
}

/** One turn's worth of growth being worked out, threat after threat. It changes nothing in the world. */
export class Advance {
  readonly #world: World;
  readonly #grain: number;
  /** 1 for land that is still to be had. Nodes' tiles are not: a threat takes its own before any other. */
  readonly #open: Uint8Array;
  readonly #stains: Int32Array;
  readonly #shapes = new Map<EntityId, Shape>();
  /** For each threat, the open tiles within a step of its stain. A tile may be there twice. */
  readonly #fronts = new Map<EntityId, number[]>();
  readonly #places: readonly Point[];
  /** For each faction, where each of its threats stands, and its front. */
  readonly #kin = new Map<EntityId, { x: number; y: number; front: number[] }[]>();
  /** For each tile, the last threat that has weighed it. */
  readonly #weighedBy: Int32Array;

  constructor(world: World, blight: Blight) {
    const { stains, grain } = blight;
    const { map } = world;
    this.#world = world;
    this.#grain = grain;
    this.#stains = stains;
    this.#open = map.walkable.slice();
    this.#weighedBy = new Int32Array(stains.length);
    this.#places = world.nodes
      .filter(({ category }) => category !== "threat")
      .map(({ position }) => position);
    for (const { position } of world.nodes) this.#open[indexOf(map, position)] = 0;
    const runs = stainedRuns(blight);
    for (const { start, end } of runs) for (let index = start; index < end; index++) this.#open[index] = 0;
    const shapes = new Map(world.factions.map((faction) => [faction.id, SHAPES[shapeOf(world, faction)]]));
    for (const { id } of world.factions) this.#kin.set(id, []);
    for (const { id, owner, position } of threatsOf(world)) {
      this.#shapes.set(id, shapes.get(owner) ?? SHAPES.tide);
      const front: number[] = [];
      this.#fronts.set(id, front);
      this.#kin.get(owner)?.push({ x: position[0], y: position[1], front });
    }
    for (const { threat, start, end } of runs) {
      const { steps } = this.#shapeOf(threat);
      const front = this.#fronts.get(threat) ?? [];
      for (let index = start; index < end; index++) this.#addNeighbours(index, steps, front);
    }
  }

  #shapeOf(threat: EntityId): Shape {
    return this.#shapes.get(threat) ?? SHAPES.tide;
  }

  #addNeighbours(index: number, steps: readonly Point[], tiles: number[]): void {
    const { width, height } = this.#world.map;
    const column = index % width;
    const row = (index - column) / width;
    for (const step of steps) {
      const x = column + step[0];
      const y = row + step[1];
      if (x >= 0 && y >= 0 && x < width && y < height && this.#open[y * width + x] === 1)
        tiles.push(y * width + x);
    }
  }

  #frontsOfKin({ owner, position }: WorldNode): number[][] {
    const column = position[0];
    const row = position[1];
    const fronts: number[][] = [];
    for (const { x, y, front } of this.#kin.get(owner) ?? [])
      if (Math.abs(x - column) <= FEEDING_REACH && Math.abs(y - row) <= FEEDING_REACH) fronts.push(front);
    return fronts;
  }

  #surroundingsOf({ position }: WorldNode): Surroundings {
    const { map, nodes, home } = this.#world;
    const prey = bestBy(this.#places, (place) => -manhattan(place, position)) ?? position;
    return { map, grain: this.#grain, source: position, home: get(nodes, home).position, prey };
  }

  creep(threat: WorldNode, quota: number, lines: readonly Line[]): Creep {
    const taken: number[] = [];
    const held: number[] = [];
    if (quota === 0) return { threat, taken, held };
    const { width } = this.#world.map;
    const { cost, steps } = this.#shapeOf(threat.id);
    const around = this.#surroundingsOf(threat);
    const candidates = new Candidates();
    const open = this.#open;
    const weighedBy = this.#weighedBy;
    const { id } = threat;
    const consider = (tiles: readonly number[], from = 0) => {
      for (let each = from; each < tiles.length; each++) {
        const index = tiles[each] ?? 0;
        if (open[index] !== 1 || weighedBy[index] === id) continue;
        weighedBy[index] = id;
        candidates.add(index, cost(index % width, Math.floor(index / width), around));
      }
    };
    const own = indexOf(this.#world.map, threat.position);
    const front = this.#fronts.get(threat.id) ?? [];
    if (this.#stains[own] === CLEAN) candidates.add(own, -1);
    consider(front);
    let feeding = false;
    while (taken.length + held.length < quota) {
      const index = candidates.takeCheapest();
      if (index === undefined) {
        if (feeding) break;
        feeding = true;
        for (const fed of this.#frontsOfKin(threat)) consider(fed);
        continue;
      }
      const at: Point = [index % width, Math.floor(index / width)];
      if (lines.some((line) => manhattan(line.at, at) <= line.radius)) {
        held.push(index);
        continue;
      }
      taken.push(index);
      this.#open[index] = 0;
      const known = front.length;
      this.#addNeighbours(index, steps, front);
      consider(front, known);
    }
    return { threat, taken, held };
  }
}
