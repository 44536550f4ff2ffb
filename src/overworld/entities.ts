import { plainSquad, type Squad, squadOf } from "../army/squad.ts";
import type { Role } from "../army/units.ts";
import type { Point } from "../core/grid.ts";
import { clamp } from "../core/numbers.ts";
import { between, pickWeighted, type Random } from "../core/random.ts";
import { required } from "../core/required.ts";
import { isWalkable } from "../maps/terrain.ts";
import { bestow } from "./boons.ts";
import type { Commander, Faction, WorldNode } from "./components.ts";
import { PLAYER } from "./components.ts";
import { settingOf } from "./figures.ts";
import type { CommanderEntry } from "./files/commanders.ts";
import { MOST_SPELLS } from "./files/world-rules.ts";
import { newHiddenEntity } from "./fog/ids.ts";
import { commanderName, placeName, unusedName } from "./names.ts";
import type { PlaceType, ThreatType } from "./node-types.ts";
import { setStance } from "./sides.ts";
import { type EntityId, put, remove } from "./store.ts";
import { newEntity, nodeAt, playerSquads, setSquads, squadsOf, type World } from "./world.ts";

/** Walkable, and without a node: there is only ever one a tile. */
export function isVacant(world: World, at: Point): boolean {
  return isWalkable(world.map, at) && nodeAt(world, at) === undefined;
}

export function cappedIntensity(world: World, intensity: number): number {
  return clamp(intensity, 1, world.setup.config.threatGrowth.maxThreatIntensity);
}

export function drawThreatType(random: Random, types: readonly ThreatType[]): ThreatType {
  return required(
    pickWeighted(random, types, ({ weight }) => weight),
    "type of threat",
  );
}

export function addThreat(
  world: World,
  faction: EntityId,
  type: ThreatType,
  position: Point,
  intensity: number,
  seat = false,
): WorldNode {
  const id = newHiddenEntity(world, "threat", position);
  put(world.growth, { id, seat, progress: 0, netModifier: 1 });
  return put(world.nodes, {
    id,
    type: type.id,
    category: "threat",
    name: seat ? (type.seatName ?? `Great ${type.name}`) : type.name,
    owner: faction,
    position,
    intensity: cappedIntensity(world, intensity),
  });
}

export function addPlace(world: World, owner: EntityId, type: PlaceType, position: Point): WorldNode {
  const name = placeName(world, type, position);
  const { id, category } = type;
  return put(world.nodes, { id: newEntity(world), type: id, category, name, owner, position, intensity: 0 });
}

export function removeNode(world: World, id: EntityId): void {
  for (const table of [world.nodes, world.growth, world.rosters, world.modifiers]) remove(table, id);
}

export function addFaction(world: World, name: string, firstTile: Point): Faction {
  const { startStrength, stockpile } = world.setup.rules.factions;
  const id = newEntity(world);
  put(world.sides, { id, stances: [] });
  setStance(world, id, PLAYER, "hostile");
  for (const rival of world.factions) setStance(world, id, rival.id, "rival");
  put(world.territories, { id, tiles: [firstTile] });
  return put(world.factions, {
    id,
    name,
    alive: true,
    strength: between(world.random, startStrength.lowest, startStrength.highest),
    stockpile,
    intent: "expand",
    intentTicks: world.setup.config.factionAI.defaultIntentTickDuration,
  });
}

/** A plain squad of a role, or one of these units. */
export function addSquad(world: World, holder: EntityId, members: Role | readonly string[]): Squad {
  const [{ army }, id] = [world.setup, newEntity(world)];
  const fresh = typeof members === "string" ? plainSquad(army, id, members) : squadOf(army, id, members);
  const squad = { ...fresh, name: unusedName([fresh.name], playerSquads(world)) };
  setSquads(world, holder, [...squadsOf(world, holder), squad]);
  return squad;
}

export function addCommander(
  world: World,
  position: Point,
  squads: readonly (Role | readonly string[])[],
  entry?: CommanderEntry,
): Commander {
  const { army, rules } = world.setup;
  const known = entry?.spell
    ? [entry.spell, ...rules.start.spells].slice(0, MOST_SPELLS)
    : rules.start.spells;
  const commander = put(world.commanders, {
    id: newEntity(world),
    name: entry?.name ?? commanderName(world, position),
    ...(entry && { entry: entry.id }),
    position,
    movesLeft: 0,
    hasFought: false,
    mana: 0,
    spells: army.spells.map(({ id }) => id).filter((id) => known.includes(id)),
    destination: null,
  });
  if (entry) bestow(world, commander.id, entry.trait);
  commander.movesLeft = settingOf(world, commander.id, "movement");
  commander.mana = settingOf(world, commander.id, "maxMana");
  for (const members of squads) addSquad(world, commander.id, members);
  return commander;
}
