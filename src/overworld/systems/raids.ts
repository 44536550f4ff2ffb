import type { Squad } from "../../army/squad.ts";
import { MAX_SQUADS } from "../../army/squad.ts";
import { chebyshev, type Point, samePoint } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import type { Emit } from "../../core/rules.ts";
import { blightOfFaction } from "../blight/front.ts";
import {
  type Commander,
  type Faction,
  PLAYER,
  type Raid,
  WHOLE_LEVEL,
  type WorldNode,
} from "../components.ts";
import { hasTruce } from "../diplomacy/relations.ts";
import { cappedIntensity } from "../entities.ts";
import { named, type WorldEvent } from "../events.ts";
import { figureOf, settingOf, wholeFigureOf } from "../figures.ts";
import { extraWarning } from "../fog/sight.ts";
import { placeTypeOf } from "../setup.ts";
import { stanceOf } from "../sides.ts";
import { type EntityId, find, get, put, remove } from "../store.ts";
import { newEntity, setSquads, squadsOf, territoryOf, type World } from "../world.ts";
import { escalationOf } from "./escalation.ts";
import { setIntent, weaken } from "./intent.ts";
import { frontierOf, spawnThreat } from "./territory.ts";

/** Rounds down a product of decimals that is whole on paper, as 0.29 × 100 is, to that whole number. */
function wholePart(value: number): number {
  return Math.floor(Math.round(value * WHOLE_LEVEL) / WHOLE_LEVEL);
}

export function raidIntensity(world: World, faction: Faction): number {
  const { config, difficulty } = world.setup;
  const { raidBaseIntensity, raidIntensityScale } = config.factionScoringControl;
  const plain = raidBaseIntensity + wholePart(raidIntensityScale * faction.strength);
  return cappedIntensity(
    world,
    wholeFigureOf(world, faction.id, "raidIntensity", plain * difficulty.overworldPressure) +
      escalationOf(world),
  );
}

function canRaid(world: World, faction: EntityId, node: WorldNode): boolean {
  return node.category !== "threat" && stanceOf(world, faction, node.owner) === "hostile";
}

/** Gives the tile from which a faction would set out for a place: the nearest of its blight, or else of its territory. */
export function raidOrigin(world: World, faction: EntityId): (target: WorldNode) => Point | undefined {
  const stained = blightOfFaction(world, faction);
  const tiles = stained.length > 0 ? stained : territoryOf(world, faction);
  return ({ position }) => bestBy(tiles, (tile) => -chebyshev(tile, position));
}

/** The hostile place nearest to the faction's land, if it is within reach, and the tile nearest to it. */
export function raidTarget(world: World, faction: Faction): { target: WorldNode; origin: Point } | undefined {
  const { raidReach, raidReachPerStrength } = world.setup.size;
  const reach = figureOf(
    world,
    faction.id,
    "raidReach",
    raidReach + wholePart(raidReachPerStrength * faction.strength),
  );
  const originFor = raidOrigin(world, faction.id);
  const routes = world.nodes
    .filter((node) => canRaid(world, faction.id, node))
    .flatMap((target) => {
      const origin = originFor(target);
      return origin && chebyshev(origin, target.position) <= reach ? [{ target, origin }] : [];
    });
  return bestBy(routes, ({ target, origin }) => -chebyshev(origin, target.position));
}

type Announcement = Pick<Raid, "origin" | "intensity" | "boss"> & { target: WorldNode; turns: number };

export function announceRaid(
  world: World,
  faction: Faction,
  announcement: Announcement,
  emit?: Emit<WorldEvent>,
): void {
  const { target, turns, boss, ...host } = announcement;
  put(world.raids, {
    id: newEntity(world),
    faction: faction.id,
    target: target.id,
    arrival: world.tick + turns,
    boss,
    ...host,
  });
  emit?.({
    type: "raid_announced",
    faction: named(faction),
    node: { ...target },
    turns,
    ...host,
    ...(boss && { boss }),
  });
}

/** The turns by which a raid is announced ahead. */
export function warningOf(world: World, faction: Faction, target: WorldNode, origin: Point): number {
  return settingOf(world, faction.id, "raidWarning") + extraWarning(world, [origin, target.position]);
}

/** With no place in reach, the raiders make camp on the border instead. */
export function raid(world: World, faction: Faction, emit?: Emit<WorldEvent>): void {
  // It waits out a truce, or for the answer to its ultimatum.
  if (hasTruce(world, faction.id) || find(world.relations, faction.id)?.ultimatum) return;
  const intensity = raidIntensity(world, faction);
  const route = raidTarget(world, faction);
  if (route) {
    const turns = warningOf(world, faction, route.target, route.origin);
    announceRaid(world, faction, { ...route, intensity, turns, boss: false }, emit);
  } else if (
    !spawnThreat(world, faction, { tiles: frontierOf(world, faction), intensity, cause: "raid" }, emit)
  ) {
    return;
  }
  faction.strength = Math.max(0, faction.strength - settingOf(world, faction.id, "raidCost"));
  setIntent(faction, "idle", emit);
}

export interface Defenders {
  readonly commander: Commander | undefined;
  /** The healthiest of the garrison's and the commander's, as many as a battle takes. */
  readonly squads: readonly Readonly<Squad>[];
}

export function defendersOf(world: World, place: WorldNode): Defenders {
  if (place.owner !== PLAYER) return { commander: undefined, squads: [] };
  // A recruit shares the recruiter's tile, so two commanders can be there.
  const present = world.commanders.filter(({ position }) => samePoint(position, place.position));
  const commander = present.find(({ id }) => squadsOf(world, id).length > 0) ?? present[0];
  const squads = [...squadsOf(world, place.id), ...(commander ? squadsOf(world, commander.id) : [])];
  squads.sort((first, second) => second.health - first.health || first.id - second.id);
  return { commander, squads: squads.slice(0, MAX_SQUADS) };
}

/** The intensity at which a raid is fought, once a garrison of this many squads has manned the walls. They do not lessen a boss. */
export function intensityAtWalls(world: World, { target, intensity, boss }: Raid, garrison: number): number {
  if (boss) return intensity;
  const walls = figureOf(
    world,
    target,
    "walls",
    placeTypeOf(world.setup, get(world.nodes, target).type).walls,
  );
  return Math.max(1, intensity - Math.floor((walls * garrison) / MAX_SQUADS));
}

export function disbandRaid(world: World, { id, faction, target }: Raid, emit?: Emit<WorldEvent>): void {
  remove(world.raids, id);
  const node = get(world.nodes, target);
  emit?.({ type: "raid_disbanded", faction: named(get(world.factions, faction)), node: { ...node } });
}

export function repelRaid(world: World, repelled: Raid, emit?: Emit<WorldEvent>): void {
  const faction = get(world.factions, repelled.faction);
  remove(world.raids, repelled.id);
  emit?.({ type: "raid_repelled", faction: named(faction), node: { ...get(world.nodes, repelled.target) } });
  weaken(world, faction, world.setup.rules.raids.strengthWhenRepelled, emit);
}

/** The raid takes its target, and what is left of the garrison is lost. */
export function capturePlace(world: World, victor: Raid, defended: boolean, emit?: Emit<WorldEvent>): void {
  const place = get(world.nodes, victor.target);
  remove(world.raids, victor.id);
  place.owner = victor.faction;
  place.intensity = victor.intensity;
  setSquads(world, place.id, []);
  const faction = get(world.factions, victor.faction);
  faction.strength += world.setup.rules.raids.strengthFromCapture;
  emit?.({ type: "place_captured", faction: named(faction), node: { ...place }, defended });
}

/** The first announced of the raids that have arrived. */
export function arrivedRaid(world: World): Raid | undefined {
  return world.raids.find(({ arrival }) => arrival <= world.tick);
}

/** Settles the raids that have arrived, in turn, up to the first that meets defenders and must be fought. */
export function landRaids(world: World, emit?: Emit<WorldEvent>): void {
  for (let next = arrivedRaid(world); next; next = arrivedRaid(world)) {
    const place = get(world.nodes, next.target);
    if (!canRaid(world, next.faction, place)) {
      disbandRaid(world, next, emit);
      continue;
    }
    const { origin, intensity } = next;
    const faction = get(world.factions, next.faction);
    emit?.({ type: "raid_arrived", faction: named(faction), node: { ...place }, origin, intensity });
    if (defendersOf(world, place).squads.length > 0) return;
    capturePlace(world, next, false, emit);
  }
}
