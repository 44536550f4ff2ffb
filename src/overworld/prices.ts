import type { Resources } from "../army/resources.ts";
import type { Spell } from "../army/spells.ts";
import { plainSquad, unitOf } from "../army/squad.ts";
import type { Role, Unit } from "../army/units.ts";
import { sumBy } from "../core/numbers.ts";
import { PLAYER, type WorldNode } from "./components.ts";
import { resourceFigures, wholeFigureOf } from "./figures.ts";
import type { PlaceType } from "./node-types.ts";
import { placeTypeOf } from "./setup.ts";
import { playerSquads, squadsOf, type World } from "./world.ts";

export function buildCost(world: World, type: PlaceType): Resources {
  return resourceFigures(world, PLAYER, ["buildCost", "buildCost"], type.cost);
}

export function claimPrice(world: World, place: WorldNode): number {
  return wholeFigureOf(world, PLAYER, "claimPrice", placeTypeOf(world.setup, place.type).claimPrice);
}

export function hirePrice(world: World, unit: Unit): number {
  return wholeFigureOf(world, PLAYER, "hirePrice", unit.price);
}

export function spellPrice(world: World, spell: Spell): number {
  return wholeFigureOf(world, PLAYER, "spellPrice", spell.price);
}

/** A player with no squad left pays nothing, and so is never stuck. */
export function musterPrice(world: World, role: Role): number {
  const isArmed = world.commanders.some(({ id }) => squadsOf(world, id).length > 0);
  if (!isArmed && playerSquads(world).length === 0) return 0;
  const { army, rules } = world.setup;
  const worth = sumBy(plainSquad(army, 0, role).units, (id) => unitOf(army, id).price);
  return wholeFigureOf(world, PLAYER, "musterPrice", worth * rules.commanders.musterShare);
}
