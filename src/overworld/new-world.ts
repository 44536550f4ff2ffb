import { chebyshev, indexOf, offset, type Point, pointAt, type Size } from "../core/grid.ts";
import { clamp } from "../core/numbers.ts";
import { between, createRandom, deriveSeed, pick, type Random, shuffled } from "../core/random.ts";
import { required } from "../core/required.ts";
import { generateOverworld, type Overworld, SMALLEST_OVERWORLD } from "../maps/island/generate.ts";
import { Pathfinder } from "../maps/paths.ts";
import type { GameMap } from "../maps/terrain.ts";
import { LARGEST_SIDE } from "../maps/terrain.ts";
import { againstFactions } from "./boons.ts";
import type { Faction } from "./components.ts";
import { NEUTRAL, PLAYER } from "./components.ts";
import { openRelations } from "./diplomacy/relations.ts";
import {
  addCommander,
  addFaction,
  addPlace,
  addSquad,
  addThreat,
  drawThreatType,
  isVacant,
} from "./entities.ts";
import { addModifiers } from "./figures.ts";
import type { IslandTrait } from "./files/island-traits.ts";
import { renewSight } from "./fog/watch.ts";
import { modifiersOfHardships, mutateAtStart } from "./hardships.ts";
import { placeRuins } from "./scenes/ruins.ts";
import { type FactionType, factionTypeOf, type WorldSetup } from "./setup.ts";
import { sowBlight } from "./systems/blight.ts";
import { dealWares } from "./wares.ts";
import type { World } from "./world.ts";
import { tablesSchema, traitOf, worldWith } from "./world.ts";

/** Outposts stand along this part of the way from the home town to the seat. */
const FIRST_OUTPOST = 0.4;
const LAST_OUTPOST = 0.9;
/** How far they stray from that way, as a share of its length. */
const OUTPOST_SCATTER = 0.2;
const OUTPOST_ATTEMPTS = 30;
const CLEAR_OF_HOME = 4;

/** A world with nothing in it but the home town. */
export function bareWorld(setup: WorldSetup, map: GameMap, home: Point, random: Random): World {
  const world: World = {
    ...tablesSchema.parse({}),
    setup,
    map,
    random,
    tick: 0,
    mutationSeed: 0,
    relics: [],
    offers: [],
    offerSeed: 0,
    quests: [],
    questsAsked: [],
    ruins: [],
    scenesMet: [],
    storySeed: 0,
    nextQuest: 0,
    nextRoadScene: 0,
    nextUltimatum: 0,
    nextId: 1,
    home: 1,
    stock: setup.rules.start.resources,
    sides: [PLAYER, NEUTRAL].map((id) => ({ id, stances: [] })),
  };
  addPlace(world, PLAYER, setup.homeType, home);
  return worldWith(world);
}

function drawFactions({ factionTypes, size, victory }: WorldSetup, random: Random): FactionType[] {
  const wanted = [...(victory.kind === "defeat" ? [victory.faction] : []), ...size.preferredFactions];
  const preferred = wanted.flatMap((name) => factionTypes.filter((type) => type.name === name));
  return [...new Set([...preferred, ...shuffled(random, factionTypes)])].slice(0, size.factionCount);
}

function placeOutposts(world: World, faction: Faction, way: readonly Point[], home: Point): void {
  const { random, setup } = world;
  const outposts = [...setup.size.outposts, ...(traitOf(world)?.outposts ?? [])];
  const scatter = Math.ceil(way.length * OUTPOST_SCATTER);
  for (const [index, intensity] of outposts.entries()) {
    const along = FIRST_OUTPOST + ((LAST_OUTPOST - FIRST_OUTPOST) * index) / outposts.length;
    const near = required(way[Math.floor(along * way.length)], "tile on the way to a seat");
    for (let attempt = 0; attempt < OUTPOST_ATTEMPTS; attempt++) {
      const at = offset(near, [between(random, -scatter, scatter), between(random, -scatter, scatter)]);
      if (chebyshev(at, home) < CLEAR_OF_HOME || !isVacant(world, at)) continue;
      addThreat(
        world,
        faction.id,
        drawThreatType(random, factionTypeOf(setup, faction.name).threatTypes),
        at,
        intensity,
      );
      break;
    }
  }
}

/** On the home town and the tiles nearest to it. */
function placeCommanders(world: World, finder: Pathfinder, home: Point, seed: number): void {
  const { map, setup } = world;
  const entries = [
    ...new Set([...setup.chosenCommanders, ...shuffled(createRandom(seed), setup.commanders)]),
  ];
  const { commanders, squads } = world.setup.rules.start;
  const steps = finder.distances(map.walkable, [indexOf(map, home)], commanders);
  const tiles: Point[] = [];
  for (let distance = 0; distance < commanders; distance++) {
    for (let index = steps.indexOf(distance); index >= 0; index = steps.indexOf(distance, index + 1)) {
      tiles.push(pointAt(map, index));
    }
  }
  for (const [index, at] of tiles.slice(0, commanders).entries())
    addCommander(world, at, entries[index]?.squads ?? squads, entries[index]);
}

function drawIsland({ size }: WorldSetup, trait: IslandTrait | undefined, random: Random): Overworld {
  const scaled = (side: keyof Size) =>
    clamp(Math.round(size[side] * (trait?.scale ?? 1)), SMALLEST_OVERWORLD[side], LARGEST_SIDE);
  return generateOverworld({ width: scaled("width"), height: scaled("height") }, random, trait);
}

export function newWorld(setup: WorldSetup, seed: number): World {
  const random = createRandom(seed);
  const trait =
    setup.traits.length > 0 ? pick(createRandom(deriveSeed(seed, "trait")), setup.traits) : undefined;
  const { map, home, sites, factionStarts } = drawIsland(setup, trait, random);
  const world = bareWorld(setup, map, home, random);
  const finder = new Pathfinder(map, 8);
  world.mutationSeed = deriveSeed(seed, "mutations");
  if (setup.relics.length > 0) world.offerSeed = deriveSeed(seed, "offers");
  if (trait) world.trait = trait.id;
  addModifiers(world, PLAYER, trait?.player ?? []);
  addModifiers(world, PLAYER, modifiersOfHardships(setup, "player"));

  placeCommanders(world, finder, home, deriveSeed(seed, "commanders"));
  for (const role of setup.rules.start.garrison) addSquad(world, world.home, role);
  for (const { kind, at } of sites) {
    const types = setup.placeTypes.filter(({ site }) => site === kind);
    if (types.length > 0 && isVacant(world, at)) addPlace(world, NEUTRAL, pick(random, types), at);
  }

  const starts = shuffled(random, factionStarts);
  const seated = drawFactions(setup, random).map(({ name, threatTypes }, index) => {
    const at = required(starts[index], "faction start");
    const faction = addFaction(world, name, at);
    const { arc } = setup.blight;
    // A seat whose fall alone wins the game is no first step.
    const chosen = setup.victory.kind === "defeat" && setup.victory.faction === name;
    const intensity =
      arc.enabled && !chosen ? arc.seatIntensity : setup.config.threatGrowth.maxThreatIntensity;
    addModifiers(world, faction.id, [...(trait?.factions ?? []), ...againstFactions(world)]);
    addModifiers(world, faction.id, modifiersOfHardships(setup, "factions"));
    addThreat(world, faction.id, required(threatTypes[0], "type of seat"), at, intensity, true);
    return { faction, at };
  });
  for (const { faction, at } of seated) {
    placeOutposts(world, faction, required(finder.path(map.walkable, home, at), "way to a seat"), home);
  }
  dealWares(world, deriveSeed(seed, "wares"));
  openRelations(world);
  placeRuins(world, deriveSeed(seed, "ruins"));
  world.storySeed = deriveSeed(seed, "story");
  mutateAtStart(world);
  sowBlight(world, deriveSeed(seed, "blight"));
  renewSight(world);
  return world;
}
