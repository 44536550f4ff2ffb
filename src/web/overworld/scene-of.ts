import {
  chebyshev,
  EIGHT_WAYS,
  manhattan,
  neighbours,
  offset,
  type Point,
  samePoint,
} from "../../core/grid.ts";
import { clamp } from "../../core/numbers.ts";
import { bestBy } from "../../core/order.ts";
import { PALETTE } from "../../core/palette.ts";
import { createRandom, shuffled } from "../../core/random.ts";
import { Pathfinder } from "../../maps/paths.ts";
import { isWalkable, tileAt } from "../../maps/terrain.ts";
import { linesOf } from "../../overworld/blight/lines.ts";
import { blightOutlook } from "../../overworld/blight/outlook.ts";
import { stainAt } from "../../overworld/blight/stains.ts";
import type { Raid, WorldNode } from "../../overworld/components.ts";
import { ruinAt } from "../../overworld/scenes/ruins.ts";
import { placeTypeOf } from "../../overworld/setup.ts";
import { get } from "../../overworld/store.ts";
import { radiusOf } from "../../overworld/systems/influence.ts";
import { commanderAt, nodeAt, playerPlaces, territoryOf, type World } from "../../overworld/world.ts";
import { blightColour } from "./blight/colours.ts";
import { commanderLook, factionLook, tokenOf } from "./looks.ts";
import { affairsOf } from "./map/affairs.ts";
import type { CommanderToken, NodeToken, RaidArrow, Scene } from "./map/scene.ts";
import { TILE } from "./terrain/landscape.ts";
import type { Scenery } from "./terrain/scenery.ts";

const FARMS_A_TOWN = 4;
const LONGEST_ROAD = 22;
const AROUND_A_PLACE: readonly Point[] = [-2, -1, 0, 1, 2]
  .flatMap((y) => [-2, -1, 0, 1, 2].map((x): Point => [x, y]))
  .filter((step) => manhattan(step, [0, 0]) < 4);
/** Where a commander may stand on a tile that it shares with a node or another commander. */
const SIDES: readonly Point[] = [
  [-34, -10],
  [34, -10],
  [-20, -36],
  [20, -36],
];
/** Shields this far apart do not touch. */
const ELBOW_ROOM = 44;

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

function sceneryOf(world: World): Scenery {
  const settlements = world.nodes.filter(({ category }) => category === "settlement");
  const towns = settlements.filter(
    ({ id, type }) => id === world.home || placeTypeOf(world.setup, type).site === "town",
  );
  return {
    clearings: world.nodes.map(({ position }) => position),
    farms: towns.flatMap((town) => farmsAround(world, town)),
    roads: roadsBetween(world, settlements),
  };
}

/** The ground around the player's places. It only shows at a glance what is theirs: no rule reads it. */
function playerLandOf(world: World): Point[] {
  const tiles = playerPlaces(world).flatMap(({ position }) =>
    AROUND_A_PLACE.map((step) => offset(position, step)),
  );
  const claimed = new Set(world.territories.flatMap((territory) => territory.tiles.map(String)));
  return [...new Map(tiles.map((tile) => [String(tile), tile])).values()].filter(
    (tile) => isWalkable(world.map, tile) && !claimed.has(String(tile)) && !stainAt(world, tile),
  );
}

function commanderTokens(world: World): CommanderToken[] {
  const spotOf = ([x, y]: Point, aside: Point = [0, 0]) => offset([x * TILE, y * TILE], aside);
  const taken = [...world.nodes, ...world.commanders].map(({ position }) => spotOf(position));
  return world.commanders.map((commander) => {
    const { id, name, position } = commander;
    const room = (side: Point) => {
      const [x, y] = spotOf(position, side);
      const others = taken.filter((spot) => !samePoint(spot, spotOf(position)));
      return Math.min(ELBOW_ROOM, ...others.map((spot) => Math.hypot(spot[0] - x, spot[1] - y)));
    };
    const shared =
      nodeAt(world, position) || ruinAt(world, position) || commanderAt(world, position) !== commander;
    const aside = (shared ? bestBy(SIDES, room) : undefined) ?? [0, 0];
    taken.push(spotOf(position, aside));
    return { kind: "commander", id, name, at: position, aside, ...commanderLook(world, commander) };
  });
}

/** Threats are drawn larger than their tiles, so those with a neighbour shrink to stay legible. */
function makingRoom(token: NodeToken, occupied: ReadonlySet<string>): NodeToken {
  const crowded = EIGHT_WAYS.some((step) => occupied.has(String(offset(token.at, step))));
  return token.kind === "threat" && crowded
    ? { ...token, menace: token.menace * (token.seat ? 0.5 : 0.1) }
    : token;
}

function arrowOf(world: World, raid: Raid): RaidArrow {
  const { origin, target, arrival, faction, boss } = raid;
  const turns = arrival - world.tick;
  const marched = clamp(1 - turns / world.setup.blight.arc.marchTurns, 0, 1);
  const host = boss ? { ...factionLook(world.setup, get(world.factions, faction).name), marched } : undefined;
  const first =
    bestBy(
      world.raids.filter((other) => other.target === target),
      (other) => -other.arrival,
    ) === raid;
  return { from: origin, to: get(world.nodes, target).position, turns, first, host };
}

export function sceneOf(world: World): Scene {
  const quiet = world.setup.blight.enabled;
  const occupied = new Set(world.nodes.map(({ position }) => String(position)));
  const nodes = world.nodes.map((node) => ({
    token: makingRoom(tokenOf(world, node), occupied),
    radius: radiusOf(world, node),
  }));
  return {
    sight: world.unseen && world.sight,
    affairs: affairsOf(world),
    scenery: sceneryOf(world),
    territories: [
      { tiles: playerLandOf(world), colour: PALETTE.player, quiet },
      ...world.factions.map(({ id, name }) => ({
        tiles: territoryOf(world, id),
        colour: factionLook(world.setup, name).colour,
        quiet,
      })),
    ],
    zones: nodes.map(({ token: { id, at, colour }, radius }) => ({ id, at, colour, radius })),
    fronts: blightOutlook(world).map(({ faction, threat, next, held }) => {
      const colour = blightColour(world.setup, get(world.factions, faction).name);
      return { threat: threat?.id, colour, next, held };
    }),
    lines: linesOf(world),
    // A numeral is at a token's foot, so the upper of two neighbours lies on top.
    nodes: nodes
      .map(({ token }) => token)
      .sort((first, second) => second.at[1] - first.at[1] || second.at[0] - first.at[0]),
    commanders: commanderTokens(world),
    // Two raids can take one road, and the sooner must lie on top.
    raids: world.raids
      .map((raid) => arrowOf(world, raid))
      .sort((first, second) => second.turns - first.turns),
  };
}
