import { chebyshev } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import { pick } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import type { Commander } from "../components.ts";
import { dealsOf, enemiesOf } from "../diplomacy/relations.ts";
import { cappedIntensity } from "../entities.ts";
import { named, type WorldEvent } from "../events.ts";
import type { Scene } from "../files/scenes.ts";
import { isKnown } from "../fog/sight.ts";
import { reveal } from "../fog/watch.ts";
import { drawGift, giftsOf, nextStoryDraws } from "../gifts.ts";
import { hostileNodes, lesserThreats } from "../sides.ts";
import { arrivedRaid } from "../systems/raids.ts";
import { isSeat, squadsOf, threatsOfFaction, type World } from "../world.ts";
import { hasWashable } from "./queries.ts";

const mentions = ({ text, choices }: Scene, name: string) =>
  [text, ...choices.flatMap((choice) => [choice.text, choice.result])].some((words) => words.includes(name));

const needsThreat = (scene: Scene) =>
  mentions(scene, "{threat}") || scene.choices.some(({ intensity }) => intensity !== 0);

const needsFaction = (scene: Scene) =>
  mentions(scene, "{faction}") || scene.choices.some(({ disposition }) => disposition !== 0);

/** The threat and the faction that a scene here would be about. */
function castOf(world: World, { position }: Commander) {
  const nearness = (node: { position: Commander["position"] }) => -chebyshev(node.position, position);
  const enemies = enemiesOf(world);
  const bargainers = enemies.filter((faction) => enemies.length > 1 && dealsOf(world, faction).length > 0);
  return {
    threat: bestBy(lesserThreats(world), nearness),
    faction: bestBy(bargainers, ({ id }) => Math.max(...threatsOfFaction(world, id).map(nearness))),
  };
}

/** Draws a scene that has not come yet, and all of whose choices could have their effect. Tells whether there was one. */
export function openScene(
  world: World,
  commander: Commander,
  at: Scene["at"],
  emit?: Emit<WorldEvent>,
): boolean {
  const unmet = world.setup.scenes.scenes.filter(
    (scene) => scene.at === at && !world.scenesMet.includes(scene.id),
  );
  if (unmet.length === 0) return false;
  const { threat, faction } = castOf(world, commander);
  const level = threat?.intensity ?? 1;
  const canWash = hasWashable(world);
  const fitting = unmet.filter(
    (scene) =>
      (threat || !needsThreat(scene)) &&
      (faction || !needsFaction(scene)) &&
      scene.choices.every(
        (choice) =>
          (!choice.gift || giftsOf(world, choice.gift).length > 0) &&
          (choice.reveal === 0 || world.nodes.some(({ id }) => !isKnown(world, id))) &&
          (choice.wash === 0 || canWash) &&
          (choice.intensity === 0 || cappedIntensity(world, level + choice.intensity) !== level),
      ),
  );
  if (fitting.length === 0) return false;
  const random = nextStoryDraws(world);
  const scene = pick(random, fitting);
  world.scenesMet = [...world.scenesMet, scene.id];
  world.scene = {
    id: scene.id,
    commander: commander.id,
    ...(threat && needsThreat(scene) && { threat: named(threat) }),
    ...(faction && needsFaction(scene) && { faction: faction.id }),
    gifts: scene.choices.map(({ gift }) => (gift && drawGift(world, gift, random)) ?? null),
  };
  if (world.scene.threat) reveal(world, world.scene.threat.id, emit);
  emit?.({ type: "scene_opened", commander: named(commander), name: scene.name });
  return true;
}

/** A turn that begins with no defence to fight, and no known enemy within a march, begins with a scene instead. */
export function openRoadScene(world: World, emit?: Emit<WorldEvent>): void {
  const { scenes, roadEvery } = world.setup.scenes;
  if (scenes.length === 0 || world.tick < world.nextRoadScene || arrivedRaid(world)) return;
  const armed = world.commanders.filter(({ id }) => squadsOf(world, id).length > 0);
  const hostile = hostileNodes(world);
  const hasFight = ({ position, movesLeft }: Commander) =>
    hostile.some(
      (node) =>
        chebyshev(node.position, position) <= movesLeft && isKnown(world, node.id) && !isSeat(world, node.id),
    );
  const commander = armed[world.scenesMet.length % armed.length];
  if (commander && !armed.some(hasFight) && openScene(world, commander, "road", emit))
    world.nextRoadScene = world.tick + roadEvery;
}
