import { canAfford, minus } from "../../army/resources.ts";
import { indexOf, manhattan, neighbours, type Point } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import { between, chance, pick } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import { isWalkable } from "../../maps/terrain.ts";
import { frontOf, withElbowRoom } from "../blight/front.ts";
import { isSpared } from "../blight/lines.ts";
import type { Faction } from "../components.ts";
import { addThreat, drawThreatType } from "../entities.ts";
import { named, type SpawnCause, type WorldEvent } from "../events.ts";
import { figureOf, settingOf, wholeFigureOf } from "../figures.ts";
import { factionTypeOf } from "../setup.ts";
import { type EntityId, get } from "../store.ts";
import { territoryOf, type World } from "../world.ts";
import { escalationOf } from "./escalation.ts";

/** Where a faction can take a tile that nobody has claimed or built on: at its blight's front, or else beside its territory. */
export function frontierOf(world: World, faction: Faction): Point[] {
  const { map } = world;
  const taken = new Set(world.territories.flatMap(({ tiles }) => tiles.map((tile) => indexOf(map, tile))));
  if (world.blight) {
    return withElbowRoom(world, frontOf(world, faction.id)).filter((tile) => !taken.has(indexOf(map, tile)));
  }
  for (const { owner, position } of world.nodes) if (owner !== faction.id) taken.add(indexOf(map, position));
  const frontier: Point[] = [];
  for (const tile of territoryOf(world, faction.id).flatMap((owned) => neighbours(map, owned))) {
    if (!isWalkable(map, tile) || taken.has(indexOf(map, tile))) continue;
    taken.add(indexOf(map, tile));
    frontier.push(tile);
  }
  return frontier;
}

/** From 0 to 1, after the difficulty's pressure. */
export function spawnChance(world: World, faction: EntityId, intent: "expand" | "fortify"): number {
  const { setup } = world;
  const { expansionThreatSpawnChance, fortifyThreatSpawnChance } = setup.config.spawnProbabilities;
  const percent = intent === "expand" ? expansionThreatSpawnChance : fortifyThreatSpawnChance;
  return Math.min(
    1,
    (figureOf(world, faction, "spawnChance", percent) * setup.difficulty.overworldPressure) / 100,
  );
}

export function drawIntensity(world: World, faction: Faction): number {
  const { lowest, highest } = world.setup.rules.factions.newThreatIntensity;
  const drawn = between(world.random, lowest, highest);
  return wholeFigureOf(world, faction.id, "newThreatIntensity", drawn) + escalationOf(world);
}

/** Spawns a threat on one of `tiles`, if one is free and the faction can pay. Tells whether it did. */
export function spawnThreat(
  world: World,
  faction: Faction,
  { tiles, intensity, cause }: { tiles: readonly Point[]; intensity: number; cause: SpawnCause },
  emit?: Emit<WorldEvent>,
): boolean {
  const { random, setup } = world;
  const vacant = withElbowRoom(world, tiles).filter((tile) => !isSpared(world, faction.id, tile));
  const types = factionTypeOf(setup, faction.name).threatTypes.filter(({ cost }) =>
    canAfford(faction.stockpile, cost),
  );
  if (vacant.length === 0 || types.length === 0) return false;
  const type = drawThreatType(random, types);
  faction.stockpile = minus(faction.stockpile, type.cost);
  const threat = addThreat(world, faction.id, type, pick(random, vacant), intensity);
  emit?.({ type: "threat_spawned", node: { ...threat }, faction: named(faction), cause });
  return true;
}

export function expand(world: World, faction: Faction, emit?: Emit<WorldEvent>): void {
  const { random, setup } = world;
  const territory = get(world.territories, faction.id);
  if (territory.tiles.length >= settingOf(world, faction.id, "maxTerritory")) return;
  const frontier = frontierOf(world, faction).filter((tile) => !isSpared(world, faction.id, tile));
  const home = get(world.nodes, world.home).position;
  const foremost = bestBy(frontier, (tile) => -manhattan(tile, home));
  if (!foremost) return;
  const tile = chance(random, setup.rules.factions.advanceChance / 100) ? foremost : pick(random, frontier);
  territory.tiles = [...territory.tiles, tile];
  emit?.({ type: "faction_expanded", faction: named(faction), tile });
  if (!chance(random, spawnChance(world, faction.id, "expand"))) return;
  spawnThreat(
    world,
    faction,
    { tiles: [tile], intensity: drawIntensity(world, faction), cause: "expansion" },
    emit,
  );
}

/** Gives up the tile farthest from the first, which is never given up. */
export function retreat(world: World, faction: Faction, emit?: Emit<WorldEvent>): void {
  const territory = get(world.territories, faction.id);
  const [first, ...others] = territory.tiles;
  const tile = first && bestBy(others.reverse(), (other) => manhattan(other, first));
  if (!tile) return;
  territory.tiles = territory.tiles.filter((kept) => kept !== tile);
  emit?.({ type: "faction_retreated", faction: named(faction), tile });
}
