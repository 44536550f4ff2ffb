import { squadStats } from "../army/squad.ts";
import { indexOf, type Point } from "../core/grid.ts";
import type { Json } from "../core/json.ts";
import { gameMapSchema } from "../maps/notation.ts";
import { isWalkable } from "../maps/terrain.ts";
import { blightSchema, CLEAN } from "./blight/stains.ts";
import { promisedRewards } from "./boons.ts";
import { NEUTRAL, PLAYER, type WorldNode } from "./components.ts";
import { FIRST_HIDDEN_ID } from "./fog/ids.ts";
import { sightSchema, unseenSchema } from "./fog/memory.ts";
import type { WorldSetup } from "./setup.ts";
import { find } from "./store.ts";
import { cloneWorld, type World, worldSchema, worldWith } from "./world.ts";

export function serializeWorld(world: World): Json {
  const { setup: _, map, random, outcome, blight, sight, unseen, ...tables } = cloneWorld(world);
  return {
    ...tables,
    map: gameMapSchema.encode(map),
    random: random.getState(),
    ...(blight && { blight: blightSchema.encode(blight) }),
    ...(sight && { sight: sightSchema.encode(sight) }),
    ...(unseen && { unseen: unseenSchema.parse(unseen) }),
    ...(outcome && { outcome: { ...outcome } }),
  };
}

const distinct = (values: readonly number[]): boolean => new Set(values).size === values.length;

function isSound(world: World, node: WorldNode): boolean {
  const { threatTypes, placeTypes, config } = world.setup;
  const isThreat = node.category === "threat";
  const known = [...threatTypes, ...placeTypes].some(
    ({ id, category }) => id === node.type && category === node.category,
  );
  if (!known || isThreat !== (find(world.growth, node.id) !== undefined)) return false;
  const faction = find(world.factions, node.owner);
  if (!faction) return !isThreat && node.intensity === 0 && find(world.sides, node.owner) !== undefined;
  const inRange = node.intensity >= 1 && node.intensity <= config.threatGrowth.maxThreatIntensity;
  return inRange && faction.alive;
}

function holdsKnownThings(world: World): boolean {
  const { setup, relics, keepsakes, commanders } = world;
  const lists = { relic: setup.relics, unit: setup.army.units, spell: setup.army.spells };
  const has = (list: readonly { id: string }[], wanted: string) => list.some(({ id }) => id === wanted);
  return (
    [...relics, ...keepsakes.map(({ relic }) => relic)].every((id) => has(setup.relics, id)) &&
    promisedRewards(world).every((own) => own.kind === "purse" || has(lists[own.kind], own.id)) &&
    commanders.every(({ entry }) => entry === undefined || has(setup.commanders, entry))
  );
}

function storiesHold({ setup, quests, scene, commanders, nodes, factions }: World): boolean {
  const choices = setup.scenes.scenes.find(({ id }) => id === scene?.id)?.choices;
  return (
    quests.every(
      ({ template, place, faction }) =>
        setup.quests.templates.some(({ id }) => id === template) &&
        (place === undefined || find(nodes, place)) &&
        (faction === undefined || find(factions, faction)),
    ) &&
    (!scene || (choices?.length === scene.gifts.length && find(commanders, scene.commander) !== undefined))
  );
}

function relationsHold({ relations, factions, nodes }: World): boolean {
  return (
    (relations.length === 0 || relations.length === factions.length) &&
    relations.every(
      ({ id, feud, ultimatum }) =>
        find(factions, id) &&
        (!feud || find(factions, feud.rival)) &&
        (!ultimatum || find(nodes, ultimatum.target)),
    )
  );
}

/** What the rules take for granted, each with whether it holds. */
function promises(world: World): Record<string, boolean> {
  const { map, nodes, commanders, factions, territories, raids, rosters, blight } = world;
  const { army, factionTypes } = world.setup;
  const squads = rosters.flatMap((roster) => roster.squads);
  const ids = [...nodes, ...commanders, ...factions, ...raids, ...squads].map(({ id }) => id);
  const onLand = (at: Point) => isWalkable(map, at);
  const isPlace = (id: number) => (find(nodes, id)?.category ?? "threat") !== "threat";
  const isStainer = (id: number) => find(world.growth, id) ?? (world.unseen && find(factions, id));
  return {
    ids: distinct(ids) && ids.every((id) => id < world.nextId || id >= FIRST_HIDDEN_ID),
    sides:
      world.sides.map(({ id }) => id).join() === [PLAYER, NEUTRAL, ...factions.map(({ id }) => id)].join(),
    "home town": isPlace(world.home),
    nodes:
      nodes.every((node) => onLand(node.position) && isSound(world, node)) &&
      distinct(nodes.map(({ position }) => indexOf(map, position))) &&
      world.growth.every(({ id }) => find(nodes, id)),
    commanders:
      commanders.length > 0 &&
      commanders.every(
        ({ position, spells }) =>
          onLand(position) && spells.every((spell) => army.spells.some(({ id }) => id === spell)),
      ),
    squads:
      rosters.every(({ id }) => find(commanders, id) ?? find(nodes, id)) &&
      squads.every(
        (squad) =>
          squad.units.every((unit) => army.units.some(({ id }) => id === unit)) &&
          (squad.perks ?? []).every((perk) => army.perks?.some(({ id }) => id === perk)) &&
          squad.health >= 1 &&
          squad.health <= squadStats(army, squad).maxHealth,
      ),
    "relics and offers": holdsKnownThings(world),
    "quests and scenes": storiesHold(world),
    relations: relationsHold(world),
    factions:
      factions.length === territories.length &&
      factions.every(
        ({ id, name }) =>
          factionTypes.some((type) => type.name === name) && find(territories, id)?.tiles.every(onLand),
      ),
    blight:
      !blight ||
      (blight.stains.length === map.walkable.length &&
        blight.stains.every(
          (threat, index) => threat === CLEAN || (map.walkable[index] && isStainer(threat)),
        )),
    fog:
      (!world.sight || world.sight.length === map.walkable.length) &&
      world.sightings.every(({ id, node, growth, garrison }) => {
        const remembered = { ...world, growth: growth ? [growth] : [] };
        const armed = garrison.every(({ units }) =>
          units.every((unit) => army.units.some(({ id }) => id === unit)),
        );
        return (
          id === node.id &&
          find(factions, node.owner) &&
          onLand(node.position) &&
          isSound(remembered, node) &&
          armed
        );
      }),
    raids: raids.every(
      ({ faction, target, intensity }) =>
        find(factions, faction)?.alive &&
        isPlace(target) &&
        intensity <= world.setup.config.threatGrowth.maxThreatIntensity,
    ),
  };
}

/** Throws unless `json` is a world of this setup in which every reference holds. */
export function restoreWorld(json: unknown, setup: WorldSetup): World {
  const world = worldWith({ ...worldSchema.parse(json), setup });
  const broken = Object.entries(promises(world)).flatMap(([part, holds]) => (holds ? [] : part));
  if (broken.length > 0) throw new Error(`The saved world is damaged in its ${broken.join(" and ")}.`);
  return world;
}
