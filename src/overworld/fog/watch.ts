import type { Emit } from "../../core/rules.ts";
import { stainSizes } from "../blight/stains.ts";
import { named, type WorldEvent } from "../events.ts";
import { findRuins } from "../scenes/ruins.ts";
import { factionHolding } from "../sides.ts";
import { type EntityId, find, get, put } from "../store.ts";
import type { Trail } from "../systems/movement.ts";
import { playerPlaces, squadsOf, type World } from "../world.ts";
import { IN_SIGHT, LONG_AGO, NEVER_SEEN } from "./memory.ts";
import { commanderSight, type Eye, forEachStretch, inSight, placeSight, reportAge } from "./sight.ts";

/** Brings tiles into sight, and tells of it if anything could stand on them. */
function uncover(world: World, eyes: readonly Eye[], emit?: Emit<WorldEvent>): void {
  const { map, sight: before } = world;
  if (!before) return;
  let sight = before;
  let tiles = 0;
  const see = (start: number, end: number) => {
    for (let index = start; index < end; index++) {
      if (sight[index] === IN_SIGHT) continue;
      if (sight === before) sight = before.slice();
      sight[index] = IN_SIGHT;
      tiles += map.walkable[index] ?? 0;
    }
  };
  for (const eye of eyes) forEachStretch(map, eye, see);
  world.sight = sight;
  if (tiles > 0) emit?.({ type: "land_scouted", tiles });
}

/** Drops what can be seen to be gone. One that went before the player's eyes has been told of already. */
function forgetTheGone(world: World, emit?: Emit<WorldEvent>): void {
  world.sightings = world.sightings.filter(({ id, node, tick }) => {
    const faction = get(world.factions, node.owner);
    if (find(world.nodes, id)?.owner === node.owner) return true;
    if (node.category !== "threat" || !faction.alive) return false;
    if (!inSight(world, node.position)) return true;
    if (tick < world.tick) emit?.({ type: "threat_missed", node, faction: named(faction) });
    return false;
  });
}

function remember(world: World, emit?: Emit<WorldEvent>): void {
  const { tick } = world;
  let sizes: Map<EntityId, number> | undefined;
  for (const node of world.nodes) {
    const faction = inSight(world, node.position) && factionHolding(world, node);
    if (!faction) continue;
    sizes ??= stainSizes(world);
    const { id } = node;
    const growth = find(world.growth, id);
    if (growth && !find(world.sightings, id))
      emit?.({ type: "threat_sighted", node: { ...node }, faction: named(faction) });
    put(world.sightings, {
      id,
      tick,
      node: { ...node },
      ...(growth && { growth: { ...growth } }),
      garrison: squadsOf(world, id),
      stained: sizes.get(id) ?? 0,
    });
  }
  for (const { id, strength, intent, intentTicks } of world.factions)
    if (reportAge(world, id) === 0) put(world.reports, { id, strength, intent, intentTicks, tick });
}

/** For whenever sight, or what lies in it, may have changed. `trails` are the steps just taken. */
export function updateSight(world: World, emit?: Emit<WorldEvent>, trails: readonly Trail[] = []): void {
  if (!world.sight) return;
  const standing = world.commanders.map((commander) => ({ commander, path: [commander.position] }));
  const eyes = [...standing, ...trails].flatMap(({ commander, path }) => {
    const radius = commanderSight(world, commander, "marchSight");
    return path.map((at) => ({ at, radius }));
  });
  const places = playerPlaces(world).map((place) => ({
    at: place.position,
    radius: placeSight(world, place),
  }));
  uncover(world, [...eyes, ...places], emit);
  forgetTheGone(world, emit);
  remember(world, emit);
  findRuins(world, emit);
}

function aged(sight: Uint8Array): Uint8Array {
  const older = sight.slice();
  for (let index = 0; index < older.length; index++) {
    const age = older[index] ?? LONG_AGO;
    if (age < LONG_AGO) older[index] = age + 1;
  }
  return older;
}

/** As a turn begins, the last one's sight is lost and the commanders look out from their camps. */
export function renewSight(world: World, emit?: Emit<WorldEvent>): void {
  if (!world.setup.fog.enabled) return;
  world.sight = world.sight ? aged(world.sight) : new Uint8Array(world.map.walkable.length).fill(NEVER_SEEN);
  const camps = world.commanders.map((commander) => ({
    at: commander.position,
    radius: commanderSight(world, commander, "campSight"),
  }));
  uncover(world, camps, emit);
  updateSight(world, emit);
}

/** Puts a node in sight for this turn, wherever it stands. */
export function reveal(world: World, node: EntityId, emit?: Emit<WorldEvent>): void {
  uncover(world, [{ at: get(world.nodes, node).position, radius: 0 }], emit);
  updateSight(world, emit);
}
