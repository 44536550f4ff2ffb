import { NO_RESOURCES, plus, type Resources } from "../../army/resources.ts";
import { type Army, type Squad, squadStats } from "../../army/squad.ts";
import type { Point } from "../../core/grid.ts";
import { clamp, sumBy } from "../../core/numbers.ts";
import type { Emit } from "../../core/rules.ts";
import { isBlighted, isCutOff } from "../blight/front.ts";
import { PLAYER, type WorldNode } from "../components.ts";
import { named, type WorldEvent } from "../events.ts";
import { figureOf, resourceFigures, settingOf, wholeFigureOf } from "../figures.ts";
import type { PlaceType } from "../node-types.ts";
import { placeTypeOf } from "../setup.ts";
import { isHostile } from "../sides.ts";
import type { EntityId } from "../store.ts";
import { nodeAt, playerPlaces, setSquads, squadsOf, type World } from "../world.ts";

/** What the place on a tile offers a commander. The player's places serve, and so do neutral ones, until blight cuts them off. */
export function servicesAt(world: World, at: Point): PlaceType | undefined {
  const node = nodeAt(world, at);
  return node && !isHostile(world, node) && !isCutOff(world, node)
    ? placeTypeOf(world.setup, node.type)
    : undefined;
}

export function placeIncome(world: World, place: WorldNode): Resources {
  if (isCutOff(world, place)) return NO_RESOURCES;
  const { income } = placeTypeOf(world.setup, place.type);
  return resourceFigures(world, place.id, ["goldIncome", "materialIncome"], income);
}

export function incomeOf(world: World): Resources {
  return playerPlaces(world).reduce((income, place) => plus(income, placeIncome(world, place)), NO_RESOURCES);
}

/** What a turn that ends on a tile gives back: a share of full health, and mana. */
export function recoveryAt(world: World, at: Point, holder = PLAYER): { healing: number; mana: number } {
  if (isBlighted(world, at)) return { healing: 0, mana: 0 };
  const { fieldHealing, fieldMana } = world.setup.rules.commanders;
  const place = servicesAt(world, at);
  return {
    healing: figureOf(world, holder, "healing", Math.max(fieldHealing, place?.healing ?? 0)),
    mana: wholeFigureOf(world, holder, "manaRecovery", Math.max(fieldMana, place?.mana ?? 0)),
  };
}

/** A new level brings its health with it. */
export function withExperience(army: Army, squad: Squad, gained: number): Squad {
  const wiser = { ...squad, experience: squad.experience + gained };
  const growth = squadStats(army, wiser).maxHealth - squadStats(army, squad).maxHealth;
  return { ...wiser, health: squad.health + growth };
}

/** Returns the health given back. */
function heal(world: World, holder: EntityId, share: number): number {
  const before = squadsOf(world, holder);
  const after = before.map((squad) => {
    const { maxHealth } = squadStats(world.setup.army, squad);
    return { ...squad, health: Math.min(maxHealth, squad.health + Math.ceil(share * maxHealth)) };
  });
  setSquads(world, holder, after);
  return sumBy(after, ({ health }) => health) - sumBy(before, ({ health }) => health);
}

export function recover(world: World, emit?: Emit<WorldEvent>): void {
  for (const place of playerPlaces(world)) {
    if (isCutOff(world, place)) continue;
    const drill = wholeFigureOf(world, place.id, "drill", placeTypeOf(world.setup, place.type).drill);
    const drilled = squadsOf(world, place.id).map((squad) => withExperience(world.setup.army, squad, drill));
    setSquads(world, place.id, drilled);
    heal(world, place.id, recoveryAt(world, place.position, place.id).healing);
  }
  for (const commander of world.commanders) {
    const recovery = recoveryAt(world, commander.position, commander.id);
    const health = heal(world, commander.id, recovery.healing);
    const mana = clamp(settingOf(world, commander.id, "maxMana") - commander.mana, 0, recovery.mana);
    commander.mana += mana;
    if (health + mana > 0) emit?.({ type: "commander_recovered", commander: named(commander), health, mana });
  }
}
