import { type Resources, resourcesOf } from "../army/resources.ts";
import { modified } from "../core/modifiers.ts";
import { clamp } from "../core/numbers.ts";
import { PLAYER } from "./components.ts";
import type { FigureName, WorldModifier } from "./figure-names.ts";
import type { WorldSetup } from "./setup.ts";
import { type EntityId, find, put } from "./store.ts";
import type { World } from "./world.ts";

/** However a pack stacks its modifiers, a figure stays within what a save can hold. */
const LARGEST = 1_000_000_000;

/** Gives a side, a commander or a node modifiers for good. */
export function addModifiers(world: World, holder: EntityId, added: readonly WorldModifier[]): void {
  if (added.length === 0) return;
  put(world.modifiers, {
    id: holder,
    modifiers: [...(find(world.modifiers, holder)?.modifiers ?? []), ...added],
  });
}

function modifiersOf(world: World, holder: EntityId): readonly WorldModifier[] {
  const own = find(world.modifiers, holder)?.modifiers ?? [];
  const side = find(world.nodes, holder)?.owner ?? (find(world.commanders, holder) && PLAYER);
  const shared = side === undefined ? undefined : find(world.modifiers, side)?.modifiers;
  return shared && own.length > 0 ? [...shared, ...own] : (shared ?? own);
}

/** Most figures are as listed for everyone, which is quicker to see than whose modifiers a holder shares. */
function isModified(world: World, figure: FigureName): boolean {
  for (const { modifiers } of world.modifiers)
    for (const modifier of modifiers) if (modifier.figure === figure) return true;
  return false;
}

/** What `base`, from the content, comes to for its holder. Rules read no such figure any other way. */
export function figureOf(world: World, holder: EntityId, figure: FigureName, base: number): number {
  if (world.modifiers.length === 0) return base;
  return clamp(
    isModified(world, figure) ? modified(base, figure, modifiersOf(world, holder)) : base,
    0,
    LARGEST,
  );
}

export function wholeFigureOf(world: World, holder: EntityId, figure: FigureName, base: number): number {
  return Math.round(figureOf(world, holder, figure, base));
}

/** Gold goes by one figure, and the materials by another. */
export function resourceFigures(
  world: World,
  holder: EntityId,
  [gold, materials]: readonly [FigureName, FigureName],
  base: Resources,
): Resources {
  return resourcesOf((resource) =>
    wholeFigureOf(world, holder, resource === "gold" ? gold : materials, base[resource]),
  );
}

/** The figures that have one base for the whole game. */
const SETTINGS = {
  movement: ({ rules }) => rules.commanders.movement,
  maxMana: ({ army }) => army.maxMana,
  maxSpells: ({ rules }) => rules.commanders.maxSpells,
  maxCommanders: ({ rules }) => rules.commanders.maxCommanders,
  maxPlaces: ({ config }) => config.playerNodes.maxNodes,
  buildRange: ({ config }) => config.playerNodes.maxPlacementRange,
  recruitPrice: ({ rules }) => rules.commanders.recruitPrice,
  maxTerritory: ({ config }) => config.factionAI.maxTerritorySize,
  raidWarning: ({ rules }) => rules.raids.warningTurns,
  raidCost: ({ rules }) => rules.raids.strengthToLaunch,
} satisfies Partial<Record<FigureName, (setup: WorldSetup) => number>>;

/** At 0 a commander would never arrive, and a raid would never be announced. */
const AT_LEAST_ONE: readonly FigureName[] = ["movement", "raidWarning"];

export function settingOf(world: World, holder: EntityId, figure: keyof typeof SETTINGS): number {
  const value = wholeFigureOf(world, holder, figure, SETTINGS[figure](world.setup));
  return value === 0 && AT_LEAST_ONE.includes(figure) ? 1 : value;
}
