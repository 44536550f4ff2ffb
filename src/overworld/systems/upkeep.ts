import { NO_RESOURCES, plus, type Resources } from "../../army/resources.ts";
import { type Army, type Squad, squadStats } from "../../army/squad.ts";
import type { Point } from "../../core/grid.ts";
import { clamp, sumBy } from "../../core/numbers.ts";
import type { Emit } from "../../core/rules.ts";
import { isBlighted, isCutOff } from "../blight/front.ts";
import { tellActed } from "../boons.ts";
import { type Commander, PLAYER, type WorldNode } from "../components.ts";
import { named, type WorldEvent } from "../events.ts";
import { figureOf, resourceFigures, settingOf, wholeFigureOf } from "../figures.ts";
import type { PlaceType } from "../node-types.ts";
import { placeTypeOf } from "../setup.ts";
import { factionHolding } from "../sides.ts";
import type { EntityId } from "../store.ts";
import { nodeAt, playerPlaces, setSquads, squadsOf, type World } from "../world.ts";

/** What the place on a tile offers a commander. The player's places serve, and so do neutral ones, until blight cuts them off. */
export function servicesAt(world: World, at: Point): PlaceType | undefined {
  const node = nodeAt(world, at);
  return node && !factionHolding(world, node) && !isCutOff(world, node)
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

/** What a turn that ends on a tile gives back: a share of full health, and mana. The blessing is not counted. */
export function recoveryAt(world: World, at: Point, holder = PLAYER): { healing: number; mana: number } {
  const share = isBlighted(world, at) ? figureOf(world, holder, "blightRecovery", 0) : 1;
  const { fieldHealing, fieldMana } = world.setup.rules.commanders;
  const place = servicesAt(world, at);
  return {
    healing: share * figureOf(world, holder, "healing", Math.max(fieldHealing, place?.healing ?? 0)),
    mana: Math.round(share * figureOf(world, holder, "manaRecovery", Math.max(fieldMana, place?.mana ?? 0))),
  };
}

/** The mana that the player's places send to every commander each turn. */
export function blessingOf(world: World): number {
  return sumBy(playerPlaces(world), (place) =>
    isCutOff(world, place)
      ? 0
      : wholeFigureOf(world, place.id, "blessing", placeTypeOf(world.setup, place.type).blessing),
  );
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

/** Gives a commander's squads a share of full health, and the commander mana. Says whether any was lacking. */
export function restore(
  world: World,
  commander: Commander,
  given: { healing?: number; mana?: number },
  emit?: Emit<WorldEvent>,
): boolean {
  const health = heal(world, commander.id, given.healing ?? 0);
  const mana = clamp(settingOf(world, commander.id, "maxMana") - commander.mana, 0, given.mana ?? 0);
  commander.mana += mana;
  if (health + mana > 0) emit?.({ type: "commander_recovered", commander: named(commander), health, mana });
  return health + mana > 0;
}

export function recover(world: World, emit?: Emit<WorldEvent>): void {
  for (const place of playerPlaces(world)) {
    if (isCutOff(world, place)) continue;
    const drill = wholeFigureOf(world, place.id, "drill", placeTypeOf(world.setup, place.type).drill);
    const drilled = squadsOf(world, place.id).map((squad) => withExperience(world.setup.army, squad, drill));
    setSquads(world, place.id, drilled);
    heal(world, place.id, recoveryAt(world, place.position, place.id).healing);
  }
  const blessing = blessingOf(world);
  for (const commander of world.commanders) {
    const { healing, mana } = recoveryAt(world, commander.position, commander.id);
    const restored = restore(world, commander, { healing, mana: mana + blessing }, emit);
    if (restored && emit && isBlighted(world, commander.position))
      tellActed(world, commander, "blightRecovery", emit);
  }
}
