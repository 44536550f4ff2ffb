import { indexOf, manhattan, type Point, pointAt } from "../../core/grid.ts";
import type { Emit } from "../../core/rules.ts";
import { Advance, type Creep } from "../blight/advance.ts";
import { isCutOff } from "../blight/front.ts";
import { comingCreep, isHeldBack } from "../blight/outlook.ts";
import { CLEAN, restained, stainAt, stainedTiles } from "../blight/stains.ts";
import { tellActed } from "../boons.ts";
import type { Commander, Faction, WorldNode } from "../components.ts";
import { enemiesOf } from "../diplomacy/relations.ts";
import { named, type WorldEvent } from "../events.ts";
import { wholeFigureOf } from "../figures.ts";
import { jumbled } from "../fog/unseen.ts";
import { find, get, put } from "../store.ts";
import { nodeAt, playerPlaces, threatsOf, type World } from "../world.ts";
import type { Trail } from "./movement.ts";

/** The commanders start here, and nobody starts on blight. */
const CLEAN_AROUND_HOME = 2;

function stain(world: World, creeps: readonly Creep[]): void {
  const changes = creeps.map(({ threat, taken }) => ({ threat: threat.id, tiles: taken }));
  world.blight &&= restained(world.blight, changes);
}

/** Gives a new world the blight that its first threats have already spread. */
export function sowBlight(world: World, grain: number): void {
  const { enabled, startTiles } = world.setup.blight;
  if (!enabled) return;
  world.blight = { stains: new Int32Array(world.map.walkable.length), grain };
  const advance = new Advance(world, world.blight);
  const fields = { place: world.home, at: get(world.nodes, world.home).position, radius: CLEAN_AROUND_HOME };
  const quotaOf = ({ id, intensity }: WorldNode) =>
    wholeFigureOf(world, id, "startingBlight", startTiles * intensity);
  stain(
    world,
    threatsOf(world).map((threat) => advance.creep(threat, quotaOf(threat), [fields])),
  );
}

/** Makes a change to the blight, and tells of each of the player's places that it cuts off or frees. */
function watchingPlaces(world: World, emit: Emit<WorldEvent> | undefined, change: () => void): void {
  const before = emit ? playerPlaces(world).map((place) => ({ place, was: isCutOff(world, place) })) : [];
  change();
  for (const { place, was } of before) {
    if (was !== isCutOff(world, place))
      emit?.({ type: was ? "place_relieved" : "place_cut_off", node: { ...place } });
  }
}

/** Takes the hatched tiles. Influence must be up to date, and nothing else may have changed since they were shown. */
export function spreadBlight(world: World, emit?: Emit<WorldEvent>): void {
  if (!world.blight) return;
  const creeps = comingCreep(world, ({ id }) => get(world.growth, id).netModifier);
  const points = (faction: Faction, part: "taken" | "held") => {
    const tiles = new Set<number>();
    for (const creep of creeps)
      if (creep.threat.owner === faction.id) for (const tile of creep[part]) tiles.add(tile);
    const inOrder = [...tiles].map((index) => pointAt(world.map, index));
    return world.sight ? jumbled(world.map, inOrder) : inOrder;
  };
  watchingPlaces(world, emit, () => {
    stain(world, creeps);
    for (const faction of emit ? enemiesOf(world) : []) {
      const [tiles, held] = [points(faction, "taken"), points(faction, "held")];
      if (isHeldBack(world, faction.id)) emit?.({ type: "blight_held_back", faction: named(faction) });
      else if (tiles.length + held.length > 0)
        emit?.({ type: "blight_spread", faction: named(faction), tiles, held });
    }
  });
  world.heldBack = [];
}

/** A threat that has risen on blight takes that tile over, and spreads from it. */
export function rootNewThreats(world: World): void {
  const { blight, map } = world;
  const risen = blight
    ? threatsOf(world).filter(({ id, position }) => (stainAt(world, position) ?? id) !== id)
    : [];
  if (blight && risen.length > 0)
    world.blight = restained(
      blight,
      risen.map(({ id, position }) => ({ threat: id, tiles: [indexOf(map, position)] })),
    );
}

/** Cleans the land of threats that are gone, and holds back the rest of their faction's blight for this turn. */
export function washBlight(
  world: World,
  faction: Faction,
  { threats, from }: { threats: readonly WorldNode[]; from: Point },
  emit?: Emit<WorldEvent>,
): void {
  const { blight, map } = world;
  if (!blight) return;
  const isGone = (threat: number | undefined) => threats.some(({ id }) => id === threat);
  const tiles = stainedTiles(world, isGone);
  const territory = get(world.territories, faction.id);
  territory.tiles = territory.tiles.filter((tile, index) => index === 0 || !isGone(stainAt(world, tile)));
  put(world.heldBack, { id: faction.id });
  watchingPlaces(world, emit, () => {
    world.blight = restained(blight, [{ threat: CLEAN, tiles: tiles.map((tile) => indexOf(map, tile)) }]);
    emit?.({ type: "blight_washed", faction: named(faction), tiles, from });
  });
}

/** The stained tiles that a commander's steps would wash: at a `wash` of 1 those trodden, at 2 those beside them too. */
function washedBy(world: World, commander: Commander, path: readonly Point[]): Point[] {
  const wash = wholeFigureOf(world, commander.id, "wash", 0);
  if (wash === 0) return [];
  // A threat keeps the tile that it spreads from.
  return stainedTiles(world, () => true).filter(
    (tile) => path.some((step) => manhattan(step, tile) < wash) && !nodeAt(world, tile),
  );
}

/** A commander washes some stained tiles, none of them a threat's own. */
export function washTiles(
  world: World,
  commander: Commander,
  tiles: readonly Point[],
  emit?: Emit<WorldEvent>,
): void {
  const { blight, map } = world;
  if (!blight || tiles.length === 0) return;
  const ownerOf = (tile: Point) => find(world.nodes, blight.stains[indexOf(map, tile)] ?? CLEAN)?.owner;
  watchingPlaces(world, emit, () => {
    world.blight = restained(blight, [{ threat: CLEAN, tiles: tiles.map((tile) => indexOf(map, tile)) }]);
    for (const faction of world.factions) {
      const own = tiles.filter((tile) => ownerOf(tile) === faction.id);
      if (own.length > 0)
        emit?.({ type: "trail_washed", commander: named(commander), faction: named(faction), tiles: own });
    }
  });
}

export function washTrail(world: World, { commander, path }: Trail, emit?: Emit<WorldEvent>): void {
  const tiles = washedBy(world, commander, path);
  if (tiles.length > 0) tellActed(world, commander, "wash", emit);
  washTiles(world, commander, tiles, emit);
}
