import { plus, type Resources, resourcesOf } from "../../army/resources.ts";
import { squadStats } from "../../army/squad.ts";
import { chebyshev, manhattan } from "../../core/grid.ts";
import { clamp } from "../../core/numbers.ts";
import type { Emit } from "../../core/rules.ts";
import { gainRelic, relicOf } from "../boons.ts";
import type { Commander } from "../components.ts";
import { moveDisposition } from "../diplomacy/relations.ts";
import { named, type WorldEvent } from "../events.ts";
import { settingOf } from "../figures.ts";
import type { Choice } from "../files/scenes.ts";
import { isKnown } from "../fog/sight.ts";
import { reveal } from "../fog/watch.ts";
import { addOffer } from "../gifts.ts";
import { find, get } from "../store.ts";
import { washTiles } from "../systems/blight.ts";
import { raiseIntensity } from "../systems/growth.ts";
import { withExperience } from "../systems/upkeep.ts";
import { setSquads, squadsOf, type World } from "../world.ts";
import { threatOfScene, toldScene, washable } from "./queries.ts";
import type { OpenScene } from "./state.ts";

/** Below 0 where it is paid. */
export function takingsOf({ gold, materials }: Choice): Resources {
  return resourcesOf((resource) => (resource === "gold" ? gold : materials));
}

function changeArmy(world: World, commander: Commander, choice: Choice): void {
  const { army } = world.setup;
  const squads = squadsOf(world, commander.id).map((before) => {
    const squad = withExperience(army, before, choice.experience);
    const { maxHealth } = squadStats(army, squad);
    return { ...squad, health: clamp(squad.health + Math.round(choice.health * maxHealth), 1, maxHealth) };
  });
  setSquads(world, commander.id, squads);
  commander.mana = clamp(commander.mana + choice.mana, 0, settingOf(world, commander.id, "maxMana"));
  commander.movesLeft = Math.max(0, commander.movesLeft + choice.steps);
}

function changeThreat(world: World, open: OpenScene, by: number, emit?: Emit<WorldEvent>): void {
  const node = threatOfScene(world, open);
  if (!node) return;
  for (let raised = 0; raised < by; raised++) raiseIntensity(world, node, emit);
  if (by >= 0 || node.intensity === 1) return;
  node.intensity = Math.max(1, node.intensity + by);
  emit?.({ type: "threat_weakened", node: { ...node }, faction: named(get(world.factions, node.owner)) });
}

function changeIsland(world: World, commander: Commander, choice: Choice, emit?: Emit<WorldEvent>): void {
  const { position } = commander;
  const stained = choice.wash > 0 ? washable(world) : [];
  stained.sort((first, second) => manhattan(first, position) - manhattan(second, position));
  washTiles(world, commander, stained.slice(0, choice.wash), emit);
  const hidden = choice.reveal > 0 ? world.nodes.filter(({ id }) => !isKnown(world, id)) : [];
  hidden.sort((first, second) => chebyshev(first.position, position) - chebyshev(second.position, position));
  for (const { id } of hidden.slice(0, choice.reveal)) reveal(world, id, emit);
}

/** Closes the open scene with one of its choices. It takes what there is of any cost. */
export function answerScene(world: World, open: OpenScene, index: number, emit?: Emit<WorldEvent>): void {
  const { name, choices } = toldScene(world, open);
  const choice = choices[index];
  if (!choice) return;
  const commander = get(world.commanders, open.commander);
  const faction = find(world.factions, open.faction ?? 0);
  const gift = open.gifts[index];
  const stock = plus(world.stock, takingsOf(choice));
  world.scene = undefined;
  emit?.({
    type: "scene_answered",
    commander: named(commander),
    name,
    choice: choice.text,
    result: choice.result,
  });
  world.stock = resourcesOf((resource) => Math.max(0, stock[resource]));
  changeArmy(world, commander, choice);
  changeThreat(world, open, choice.intensity, emit);
  changeIsland(world, commander, choice, emit);
  if (faction) moveDisposition(world, faction, "scene", choice.disposition, emit);
  if (gift?.kind === "relic") gainRelic(world, relicOf(world, gift.id), emit);
  else if (gift) addOffer(world, { from: name, gift: "scene" }, gift, emit);
}

/** End Turn answers a scene that still waits with its last choice. */
export function passScene(world: World, emit?: Emit<WorldEvent>): void {
  if (world.scene) answerScene(world, world.scene, world.scene.gifts.length - 1, emit);
}
