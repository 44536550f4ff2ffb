import { ROLES } from "../army/units.ts";
import type { Point } from "../core/grid.ts";
import { sumBy } from "../core/numbers.ts";
import { lineRadius } from "./blight/lines.ts";
import { blightOutlook, isHeldBack, type ThreatOutlook } from "./blight/outlook.ts";
import { paceOf } from "./blight/pace.ts";
import { landOf, stainSizes } from "./blight/stains.ts";
import {
  type Commander,
  type Faction,
  type Intent,
  PLAYER,
  type Raid,
  type WorldNode,
} from "./components.ts";
import { enemiesOf } from "./diplomacy/relations.ts";
import { addPlace, addSquad } from "./entities.ts";
import type { PlaceType } from "./node-types.ts";
import { type EntityId, get } from "./store.ts";
import { doomOf } from "./systems/doom.ts";
import { routeOf } from "./systems/movement.ts";
import { cloneWorld, isSeat, threatsOfFaction, type World, worldWith } from "./world.ts";

// What the enemy will do at the next End Turn, and what the player could do about it, in figures for the screens.

/** In tiles. */
export interface Spread {
  readonly takes: number;
  /** Those that it will try to take, and that a line will hold. */
  readonly held: number;
  readonly heldBack: boolean;
  readonly stained: number;
}

function tilesTaken(outlook: readonly ThreatOutlook[]): number {
  return sumBy(outlook, ({ next }) => next.length);
}

export function tilesTakenNext(world: World): number {
  return tilesTaken(blightOutlook(world));
}

/** Whether the hatched tiles are enough to fill doom. */
export function blightWinsNext(world: World): boolean {
  const { blight } = doomOf(world);
  return blight !== undefined && !world.outcome && blight.now + tilesTakenNext(world) >= blight.fatal;
}

function spreadOf(world: World, faction: EntityId, stainers: readonly EntityId[]): Spread {
  const own = blightOutlook(world).filter((front) => stainers.includes(front.threat?.id ?? front.faction));
  const sizes = stainSizes(world);
  return {
    takes: tilesTaken(own),
    held: sumBy(own, ({ held }) => held.length),
    heldBack: isHeldBack(world, faction),
    stained: sumBy(stainers, (id) => sizes.get(id) ?? 0),
  };
}

export function threatSpread(world: World, threat: WorldNode): Spread {
  return spreadOf(world, threat.owner, [threat.id]);
}

/** `share` is of the walkable land. */
export function factionSpread(world: World, faction: EntityId): Spread & { share: number } {
  const threats = threatsOfFaction(world, faction);
  const spread = spreadOf(world, faction, [faction, ...threats.map(({ id }) => id)]);
  return { ...spread, share: spread.stained / landOf(world) };
}

/** What a win at a threat would do: the tiles washed, those of next turn spared, and whether its faction falls. */
export function winAt(world: World, threat: WorldNode) {
  const collapses = world.setup.blight.arc.enabled && isSeat(world, threat.id);
  const faction = factionSpread(world, threat.owner);
  return {
    collapses,
    washes: collapses ? faction.stained : (stainSizes(world).get(threat.id) ?? 0),
    spares: faction.takes,
    survivors: enemiesOf(world).filter(({ id }) => id !== threat.owner).length,
  };
}

/** How many times as fast blight spreads once this seat's faction has fallen. */
export function surgeAfter(world: World, seat: WorldNode): number {
  const factions = world.factions.map((one) => (one.id === seat.owner ? { ...one, alive: false } : one));
  return paceOf(worldWith(world, { factions }), seat, 1) / paceOf(world, seat, 1);
}

/** A raid lands as the turn before its own ends, so a march of as many turns is just too late. */
export function reliefOf(world: World, commander: Commander, raid: Raid): "in_time" | "just_late" | "late" {
  const route = routeOf(world, commander, get(world.nodes, raid.target).position);
  const spare = raid.arrival - world.tick - (route?.turns ?? Number.POSITIVE_INFINITY);
  if (spare > 0) return "in_time";
  return spare === 0 ? "just_late" : "late";
}

/** Nothing when it will choose anew before it acts. */
export function nextIntent({ intent, intentTicks }: Faction): Intent | undefined {
  return intentTicks > 1 ? intent : undefined;
}

export function lastMarch(world: World): Raid | undefined {
  return world.raids.find(({ boss }) => boss);
}

/** The line that one squad would hold at a place of this type, if it holds one. */
export function firstLine(world: World, type: string): number | undefined {
  return lineRadius(world, { id: PLAYER, type }, 1);
}

/** How many fewer tiles the next End Turn would take, were this built here and manned. */
export function sparedByBuilding(world: World, type: PlaceType, at: Point): number {
  const built = cloneWorld(world);
  addSquad(built, addPlace(built, PLAYER, type, at).id, ROLES[0]);
  return Math.max(0, tilesTakenNext(world) - tilesTakenNext(built));
}
