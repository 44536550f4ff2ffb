import { chebyshev, manhattan, neighbours, offset, type Point } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import { between, type Random } from "../../core/random.ts";
import { isWalkable } from "../../maps/terrain.ts";
import { isCutOff } from "../blight/front.ts";
import { stainAt } from "../blight/stains.ts";
import type { Faction, Raid, WorldNode } from "../components.ts";
import { dealsOf, enemiesOf, isLastEnemy } from "../diplomacy/relations.ts";
import type { QuestKind } from "../files/quests.ts";
import { isKnown } from "../fog/sight.ts";
import { threatTypeOf } from "../setup.ts";
import { factionHolding, hostileNodes, isHostile, isNeutral, isPlayers } from "../sides.ts";
import { find, get } from "../store.ts";
import { seatIds, squadsOf, type World } from "../world.ts";

/** Something in the world that a quest could be about. */
export interface Call {
  /** What a commander must reach, or the place to hold. */
  readonly target: WorldNode;
  readonly place?: WorldNode;
  /** Whoever asks, where that is a faction. */
  readonly patron?: Faction;
  readonly raid?: Raid;
  /** Where the map marks it, when that is not the target. */
  readonly rumour?: Point;
}

/** Blight this near to a place will reach it in a few turns. */
const LOOMING = 5;
/** A rumour of a seat is off by this many tiles at most, each way. */
const RUMOUR_ERROR = 3;

const AROUND: readonly Point[] = Array.from(
  { length: (2 * LOOMING + 1) * (2 * LOOMING + 1) },
  (_, index): Point => [
    (index % (2 * LOOMING + 1)) - LOOMING,
    Math.floor(index / (2 * LOOMING + 1)) - LOOMING,
  ],
).filter((step) => manhattan(step, [0, 0]) <= LOOMING);

const friendlyPlaces = (world: World) => world.nodes.filter((node) => isPlayers(node) || isNeutral(node));

const seats = (world: World) =>
  seatIds(world)
    .flatMap((id) => find(world.nodes, id) ?? [])
    .filter((seat) => isHostile(world, seat));

/** No reward is of use once such a seat's faction has fallen. */
function decidesWar(world: World, seat: WorldNode): boolean {
  const { victory } = world.setup;
  const isChosen = victory.kind === "defeat" && victory.faction === factionHolding(world, seat)?.name;
  return isChosen || isLastEnemy(world, seat.owner);
}

const isPurged = (world: World, { id, type }: WorldNode) =>
  threatTypeOf(world.setup, type).purged && squadsOf(world, id).length === 0;

/** Each of these places with each of these threats that stains one of its tiles. */
function stainedNear(
  world: World,
  threats: readonly WorldNode[],
  places: readonly WorldNode[],
  tilesOf: (place: Point) => Point[],
): Call[] {
  return places.flatMap((place) => {
    const stainers = new Set(tilesOf(place.position).map((at) => stainAt(world, at)));
    return threats.filter(({ id }) => stainers.has(id)).map((target) => ({ target, place }));
  });
}

/** Each of these nodes with the nearest friendly place, which asks. */
function askedNearby(world: World, targets: readonly WorldNode[]): Call[] {
  const places = friendlyPlaces(world);
  return targets.flatMap((target) => {
    const place = bestBy(places, ({ position }) => -chebyshev(position, target.position));
    return place ? { target, place } : [];
  });
}

function rumourOf(world: World, { position }: WorldNode, random: Random): Point {
  const error = () => between(random, -RUMOUR_ERROR, RUMOUR_ERROR);
  const guess = offset(position, [error(), error()]);
  return isWalkable(world.map, guess) ? guess : position;
}

/** All that could be asked now, for each kind of quest. `threats` are the lesser ones that can be reached in time. */
export const CALLS: Record<
  QuestKind,
  (world: World, threats: readonly WorldNode[], random: Random) => Call[]
> = {
  threatened: (world, threats) =>
    stainedNear(
      world,
      threats,
      friendlyPlaces(world).filter((place) => !isCutOff(world, place)),
      (at) => AROUND.map((step) => offset(at, step)),
    ),
  relieve: (world, threats) =>
    stainedNear(
      world,
      threats,
      friendlyPlaces(world).filter((place) => isCutOff(world, place)),
      (at) => neighbours(world.map, at),
    ),
  hold: (world) =>
    world.raids.flatMap((raid) => {
      const place = get(world.nodes, raid.target);
      return isPlayers(place) && !raid.boss && raid.arrival > world.tick
        ? { target: place, place, raid }
        : [];
    }),
  retake: (world) =>
    hostileNodes(world)
      .filter(({ category }) => category !== "threat")
      .map((target) => ({ target, place: target })),
  find_seat: (world, _threats, random) =>
    askedNearby(
      world,
      seats(world).filter(({ id }) => !isKnown(world, id)),
    ).map((call) => ({
      ...call,
      rumour: rumourOf(world, call.target, random),
    })),
  break_seat: (world) =>
    askedNearby(
      world,
      seats(world).filter((seat) => isKnown(world, seat.id) && !decidesWar(world, seat)),
    ),
  escort: (world, threats) =>
    askedNearby(
      world,
      threats.filter((threat) => !threatTypeOf(world.setup, threat.type).purged),
    ),
  purge: (world, threats) =>
    askedNearby(
      world,
      threats.filter((threat) => isPurged(world, threat)),
    ),
  bounty: (world, threats) =>
    enemiesOf(world)
      .filter((patron) => dealsOf(world, patron).length > 0)
      .flatMap((patron) =>
        threats.filter(({ owner }) => owner !== patron.id).map((target) => ({ target, patron })),
      ),
  visit: (world) =>
    world.nodes
      .filter(
        (place) =>
          isNeutral(place) &&
          !isCutOff(world, place) &&
          !world.commanders.some(({ position }) => chebyshev(position, place.position) <= 1),
      )
      .map((place) => ({ target: place, place })),
};
