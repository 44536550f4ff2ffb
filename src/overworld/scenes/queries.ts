import type { Point } from "../../core/grid.ts";
import { indexOf } from "../../core/grid.ts";
import { required } from "../../core/required.ts";
import { counted, filledIn, percent } from "../../core/words.ts";
import { lostLandOf, stainedTiles } from "../blight/stains.ts";
import type { WorldNode } from "../components.ts";
import { isAlly } from "../diplomacy/relations.ts";
import type { Choice, Scene } from "../files/scenes.ts";
import { rewardName } from "../orders/rewards.ts";
import { find, get } from "../store.ts";
import type { World } from "../world.ts";
import type { OpenScene } from "./state.ts";

export function sceneWaiting(world: World): OpenScene | undefined {
  return world.outcome ? undefined : world.scene;
}

/** The threat that the scene is about, unless it has been destroyed or won over since. */
export function threatOfScene(world: World, { threat }: OpenScene): WorldNode | undefined {
  const node = find(world.nodes, threat?.id ?? 0);
  return node && !isAlly(world, node.owner) ? node : undefined;
}

/** A threat keeps the tile that it spreads from. */
export function washable(world: World): Point[] {
  const occupied = new Set(world.nodes.map(({ position }) => indexOf(world.map, position)));
  return stainedTiles(world).filter((tile) => !occupied.has(indexOf(world.map, tile)));
}

/** Whether `washable` would give any, without listing them. */
export function hasWashable(world: World): boolean {
  return lostLandOf(world) > world.nodes.length || washable(world).length > 0;
}

/** The scene with its names filled in. */
export function toldScene(world: World, open: OpenScene): Scene {
  const scene = required(
    world.setup.scenes.scenes.find(({ id }) => id === open.id),
    `scene ${open.id}`,
  );
  const names = {
    commander: get(world.commanders, open.commander).name,
    threat: open.threat?.name ?? "",
    faction: find(world.factions, open.faction ?? 0)?.name ?? "",
  };
  const told = (words: string) => filledIn(words, names);
  const choices = scene.choices.map((choice) => ({
    ...choice,
    text: told(choice.text),
    result: told(choice.result),
  }));
  return { ...scene, text: told(scene.text), choices };
}

export interface Consequence {
  readonly words: string;
  readonly good: boolean;
}

const signed = (change: number, size = String(Math.abs(change))) => `${change > 0 ? "+" : "−"}${size}`;

/** All that a choice does, its costs first. */
export function consequencesOf(world: World, open: OpenScene, index: number): Consequence[] {
  const choice: Choice = required(toldScene(world, open).choices[index], "choice");
  const { gold, materials, health, mana, steps, experience, wash, intensity, disposition, reveal } = choice;
  const gift = open.gifts[index];
  const faction = find(world.factions, open.faction ?? 0)?.name;
  const all: [gain: number, words: string][] = [
    [gold, `${signed(gold)} gold`],
    [materials, `${signed(materials)} iron, wood and stone`],
    [health, `${signed(health, percent(Math.abs(health)))} health`],
    [mana, `${signed(mana)} mana`],
    [steps, `${signed(steps, counted(Math.abs(steps), "step"))} this turn`],
    [experience, `+${experience} experience`],
    [Number(Boolean(gift)), gift ? rewardName(world, gift) : ""],
    [wash, `Washes ${counted(wash, "tile")} of blight`],
    [-intensity, `${open.threat?.name}: ${signed(intensity)} intensity`],
    [disposition, `${signed(disposition)} with the ${faction}`],
    [reveal, `Shows up to ${counted(reveal, "hidden threat")}`],
  ];
  return [...all.filter(([gain]) => gain < 0), ...all.filter(([gain]) => gain > 0)].map(([gain, words]) => ({
    words,
    good: gain > 0,
  }));
}
