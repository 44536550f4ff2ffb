import { sumBy } from "../../core/numbers.ts";
import type { Faction, WorldNode } from "../components.ts";
import { figureOf } from "../figures.ts";
import type { BlightShape } from "../files/blight.ts";
import { mutationsOf } from "../mutations.ts";
import { factionTypeOf } from "../setup.ts";
import type { EntityId } from "../store.ts";
import { threatsOfFaction, type World } from "../world.ts";
import { landOf } from "./stains.ts";

/** What the fall of seats has made of the first pace. */
function surgeOf({ setup, factions }: World): number {
  const { enabled, spreadGain } = setup.blight.arc;
  return enabled ? 1 + spreadGain * factions.filter(({ alive }) => !alive).length : 1;
}

export function shapeOf(world: World, faction: Faction): BlightShape {
  const mutated = mutationsOf(world, faction.id).findLast(({ shape }) => shape);
  return mutated?.shape ?? factionTypeOf(world.setup, faction.name).blight.shape;
}

/** Tiles a turn, before rounding and the faction's cap. */
export function paceOf(world: World, threat: WorldNode, netModifier: number): number {
  const { blight, size, difficulty } = world.setup;
  const pressure = 1 + (difficulty.overworldPressure - 1) * blight.pressureShare;
  const perLevel = blight.tilesPerLevel * blight.pace[size.name] * pressure * surgeOf(world);
  return figureOf(world, threat.id, "spread", perLevel * threat.intensity * netModifier);
}

/** How many tiles each of a faction's threats tries to take in a turn. Fractions pass on to the next threat. */
export function quotasOf(
  world: World,
  faction: EntityId,
  netModifierOf: (threat: WorldNode) => number,
): { threat: WorldNode; quota: number }[] {
  const paces = threatsOfFaction(world, faction).map((threat) => ({
    threat,
    pace: paceOf(world, threat, netModifierOf(threat)),
  }));
  const total = sumBy(paces, ({ pace }) => pace);
  // The cap goes with the figure, or whatever slows or speeds blight would do nothing late in a war.
  const most = Math.floor(figureOf(world, faction, "spread", world.setup.blight.mostPerTurn * landOf(world)));
  const scale = total > most ? most / total : 1;
  let sum = 0;
  return paces.map(({ threat, pace }) => {
    const before = Math.round(sum);
    sum += pace * scale;
    return { threat, quota: Math.round(sum) - before };
  });
}
