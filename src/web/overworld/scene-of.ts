import {
  chebyshev,
  EIGHT_WAYS,
  manhattan,
  neighbours,
  offset,
  type Point,
  samePoint,
} from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import { createRandom, shuffled } from "../../core/random.ts";
import { Pathfinder } from "../../maps/paths.ts";
import { isWalkable, tileAt } from "../../maps/terrain.ts";
import type { Commander, WorldNode } from "../../overworld/components.ts";
import { placeTypeOf, threatTypeOf } from "../../overworld/setup.ts";
import { get } from "../../overworld/store.ts";
import { radiusOf } from "../../overworld/systems/influence.ts";
import { isSeat, nodeAt, playerPlaces, territoryOf, threatsOf, type World } from "../../overworld/world.ts";
import { PALETTE } from "../art/palette.ts";
import { commanderLook, factionLook, tokenOf } from "./looks.ts";
import type { CommanderToken, Scene } from "./map/scene.ts";
import type { Dressing, Stain } from "./terrain/dressing.ts";

const FARMS_A_TOWN = 4;
const LONGEST_ROAD = 22;
const DEMESNE: readonly Point[] = [-2, -1, 0, 1, 2]
  .flatMap((y) => [-2, -1, 0, 1, 2].map((x): Point => [x, y]))
  .filter((step) => manhattan(step, [0, 0]) < 4);
/** Where commanders stand on a tile that they share with a node or with each other. */
const SIDES: readonly Point[] = [
  [-31, -13],
  [31, -13],
  [-14, -42],
  [14, -42],
];

function stainOf(world: World, threat: WorldNode): Stain[] {
  const { colour, at } = tokenOf(world, threat);
  if (threatTypeOf(world.setup, threat.type).spreads)
    return [{ kind: "creep", at, colour, radius: Math.min(3.6, 1.2 + threat.intensity * 0.45) }];
  return isSeat(world, threat.id) ? [{ kind: "blight", at, colour, radius: 3.4 }] : [];
}

function farmsAround(world: World, town: WorldNode): Point[] {
  return shuffled(createRandom(town.id, "cosmetics"), neighbours(world.map, town.position, EIGHT_WAYS))
    .filter((tile) => isWalkable(world.map, tile) && tileAt(world.map, tile) !== "desert")
    .slice(0, FARMS_A_TOWN);
}

/** Each settlement is joined to the nearest older one, so that building never moves a road. */
function roadsBetween({ map }: World, settlements: readonly WorldNode[]): Point[][] {
  const pathfinder = new Pathfinder(map, 8);
  return settlements.flatMap(({ position }, index) => {
    const nearest = bestBy(settlements.slice(0, index), (other) => -chebyshev(other.position, position));
    if (!nearest || chebyshev(nearest.position, position) > LONGEST_ROAD) return [];
    const path = pathfinder.path(map.walkable, position, nearest.position);
    return path && path.length <= LONGEST_ROAD ? [[position, ...path]] : [];
  });
}

function dressingOf(world: World): Dressing {
  const settlements = world.nodes.filter(({ category }) => category === "settlement");
  const towns = settlements.filter(
    ({ id, type }) => id === world.home || placeTypeOf(world.setup, type).site === "town",
  );
  return {
    clearings: world.nodes.map(({ position }) => position),
    farms: towns.flatMap((town) => farmsAround(world, town)),
    roads: roadsBetween(world, settlements),
    stains: threatsOf(world).flatMap((threat) => stainOf(world, threat)),
  };
}

/** The ground around the player's places. It only shows at a glance what is theirs: no rule reads it. */
function demesneOf(world: World): Point[] {
  const tiles = playerPlaces(world).flatMap(({ position }) => DEMESNE.map((step) => offset(position, step)));
  const claimed = new Set(world.territories.flatMap((territory) => territory.tiles.map(String)));
  return [...new Map(tiles.map((tile) => [String(tile), tile])).values()].filter(
    (tile) => isWalkable(world.map, tile) && !claimed.has(String(tile)),
  );
}

function commanderToken(world: World, commander: Commander): CommanderToken {
  const { id, name, position } = commander;
  const company = world.commanders.filter((other) => samePoint(other.position, position));
  const shared = company.length > 1 || nodeAt(world, position) !== undefined;
  const aside = shared ? SIDES[company.indexOf(commander) % SIDES.length] : undefined;
  return {
    kind: "commander",
    id,
    name,
    at: position,
    aside: aside ?? [0, 0],
    ...commanderLook(world, commander),
  };
}

export function sceneOf(world: World): Scene {
  const nodes = world.nodes.map((node) => ({ token: tokenOf(world, node), radius: radiusOf(world, node) }));
  return {
    dressing: dressingOf(world),
    territories: [
      { tiles: demesneOf(world), colour: PALETTE.player },
      ...world.factions.map(({ id, name }) => ({
        tiles: territoryOf(world, id),
        colour: factionLook(world.setup, name).colour,
      })),
    ],
    zones: nodes.map(({ token: { id, at, colour }, radius }) => ({ id, at, colour, radius })),
    nodes: nodes.map(({ token }) => token).sort((first, second) => first.at[1] - second.at[1]),
    commanders: world.commanders.map((commander) => commanderToken(world, commander)),
    raids: world.raids.map(({ origin, target, arrival }) => ({
      from: origin,
      to: get(world.nodes, target).position,
      turns: arrival - world.tick,
    })),
  };
}
