import { indexOf, manhattan, type Point } from "../../core/grid.ts";
import { counted } from "../../core/words.ts";
import { isWalkable } from "../../maps/terrain.ts";
import { stainAt } from "../blight/stains.ts";
import { gainRelic } from "../boons.ts";
import type { Commander } from "../components.ts";
import { NEUTRAL, PLAYER } from "../components.ts";
import { addPlace } from "../entities.ts";
import { settingOf } from "../figures.ts";
import { inSight } from "../fog/sight.ts";
import { buildCost, claimPrice } from "../prices.ts";
import { remove } from "../store.ts";
import { keepsakeAt } from "../wares.ts";
import { nodeAt, playerPlaces, type World } from "../world.ts";
import { type CheckedOrder, type OrderOf, refuse, type WorldRejection } from "./order.ts";
import { paying } from "./paying.ts";

function anchorsOf(world: World): Point[] {
  return [...playerPlaces(world), ...world.commanders].map(({ position }) => position);
}

function refuseAtLimit(world: World): WorldRejection | undefined {
  const maxNodes = settingOf(world, PLAYER, "maxPlaces");
  if (playerPlaces(world).length < maxNodes) return undefined;
  return refuse("limit_reached", `You cannot hold more than ${counted(maxNodes, "place")}.`);
}

/** Every tile on which a place could be built, in reading order. */
export function placementTiles(world: World): Point[] {
  if (refuseAtLimit(world)) return [];
  const { map } = world;
  const range = settingOf(world, PLAYER, "buildRange");
  const anchors = anchorsOf(world);
  const occupied = new Set(world.nodes.map(({ position }) => indexOf(map, position)));
  const tiles: Point[] = [];
  for (let y = 0; y < map.height; y++) {
    const near = anchors.filter((anchor) => Math.abs(anchor[1] - y) <= range);
    for (let x = 0; x < map.width && near.length > 0; x++) {
      const at: Point = [x, y];
      if (!isWalkable(map, at) || stainAt(world, at) || occupied.has(indexOf(map, at))) continue;
      if (inSight(world, at) && near.some((anchor) => manhattan(anchor, at) <= range)) tiles.push(at);
    }
  }
  return tiles;
}

export function checkBuild(world: World, { nodeType, at }: OrderOf<"build">): CheckedOrder {
  const type = world.setup.placeTypes.find(({ id }) => id === nodeType);
  if (!type) return refuse("unknown", "That cannot be built.");
  if (!isWalkable(world.map, at)) return refuse("not_walkable", "Nothing can be built on that ground.");
  if (!inSight(world, at)) return refuse("out_of_sight", "Build on land that is in sight.");
  const there = nodeAt(world, at);
  if (there) return refuse("occupied", `${there.name} already stands there.`);
  if (stainAt(world, at)) return refuse("blighted", "Nothing can be built on blight.");
  const range = settingOf(world, PLAYER, "buildRange");
  if (!anchorsOf(world).some((anchor) => manhattan(anchor, at) <= range)) {
    return refuse(
      "out_of_range",
      `Build within ${counted(range, "tile")} of one of your places or commanders.`,
    );
  }
  const cost = buildCost(world, type);
  return (
    refuseAtLimit(world) ??
    paying(world, cost, (emit) => {
      const place = addPlace(world, PLAYER, type, at);
      emit?.({ type: "place_built", node: { ...place }, cost });
    })
  );
}

export function checkClaim(world: World, commander: Commander): CheckedOrder {
  const place = nodeAt(world, commander.position);
  if (place?.owner !== NEUTRAL) {
    return refuse("wrong_place", `${commander.name} must stand on a neutral place to claim it.`);
  }
  const price = claimPrice(world, place);
  return (
    refuseAtLimit(world) ??
    paying(world, { gold: price }, (emit) => {
      place.owner = PLAYER;
      emit?.({ type: "place_claimed", node: { ...place }, price });
      const relic = keepsakeAt(world, place);
      remove(world.keepsakes, place.id);
      if (relic) gainRelic(world, relic, emit);
    })
  );
}
