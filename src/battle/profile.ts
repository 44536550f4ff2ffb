import type { BattleModifier, FigureName, TraitLists, Trigger } from "../army/traits.ts";
import type { Role } from "../army/units.ts";
import type { Modifier } from "../core/modifiers.ts";
import { withRule } from "./effects/registry.ts";
import type { Side } from "./events.ts";
import type { BattleSettings } from "./files/settings.ts";
import { compileFigure, type Figure } from "./traits/figures.ts";
import type { ReadyEffect } from "./traits/reactions.ts";
import type { Trait } from "./traits/shorthand.ts";

interface Identity {
  readonly side: Side;
  /** A mob's `mob_id`, a squad's role, or "banner" or "keep". */
  readonly kind: string;
  readonly name: string;
  readonly role: Role;
  /** A squad's level or a mob's tier. */
  readonly rank: number;
  /** What the player is told that it can do. */
  readonly traits: readonly Trait[];
  /** Whether it becomes something else at half health. */
  readonly hasSecondPhase?: boolean;
}

/** What a fighter is, as opposed to how it fares. Rules read its figures through `figureOf`. */
export interface Profile extends Identity {
  readonly maxHealth: number;
  readonly figures: Readonly<Record<FigureName, Figure>>;
  /** Its modifiers that reach others. */
  readonly lends: readonly BattleModifier[];
  /** The id of the trait that each modifier is part of, where it has one. */
  readonly traitOf: ReadonlyMap<Modifier, string>;
  readonly reactions: ReadonlyMap<Trigger, readonly ReadyEffect[]>;
}

type Stat = "maxHealth" | "damage" | "defense" | "movement" | "minRange" | "maxRange";

/** A fighter as its files describe it. */
export interface Blueprint extends Identity, Readonly<Record<Stat, number>> {
  readonly lists: readonly TraitLists[];
  readonly spread?: number;
}

const isLent = ({ reach }: BattleModifier) => reach !== "self";

function modifiersIn(lists: readonly TraitLists[]): BattleModifier[] {
  const all: BattleModifier[] = [];
  for (const { modifiers } of lists) if (modifiers) all.push(...modifiers);
  return all;
}

export function lentIn(lists: readonly TraitLists[]): BattleModifier[] {
  return modifiersIn(lists).filter(isLent);
}

/** `lentToSide` is every figure to which a friend in this battle might lend a modifier. */
export function compileProfile(
  blueprint: Blueprint,
  settings: BattleSettings,
  lentToSide?: ReadonlySet<FigureName>,
): Profile {
  const { side, kind, name, role, rank, traits, lists, hasSecondPhase = false } = blueprint;
  const modifiers = modifiersIn(lists);
  const figure = (figureName: FigureName, listed = 0) =>
    compileFigure(figureName, listed, modifiers, lentToSide?.has(figureName) ?? false);
  const figures = {
    max_health: figure("max_health", blueprint.maxHealth),
    damage: figure("damage", blueprint.damage),
    defense: figure("defense", blueprint.defense),
    cover: figure("cover", settings.coverDefense),
    movement: figure("movement", blueprint.movement),
    min_range: figure("min_range", blueprint.minRange),
    max_range: figure("max_range", blueprint.maxRange),
    piercing: figure("piercing"),
    splash: figure("splash"),
    healing: figure("healing"),
    hunting: figure("hunting"),
    lobbing: figure("lobbing"),
    straight: figure("straight"),
    spread: figure("spread", blueprint.spread),
    creep_taken: figure("creep_taken"),
    damage_taken: figure("damage_taken"),
    last_stand: figure("last_stand"),
    shove_taken: figure("shove_taken"),
    shove_chain: figure("shove_chain"),
    collision_damage: figure("collision_damage", settings.collisionDamage),
    arrival_damage: figure("arrival_damage", settings.arrivalDamage),
    pit_tier: figure("pit_tier", settings.pitTier),
    experience: figure("experience"),
    spell_cost: figure("spell_cost"),
    camp_price: figure("camp_price"),
    camp_gain: figure("camp_gain"),
    round_limit: figure("round_limit"),
    untouched_percent: figure("untouched_percent"),
  };
  const reactions = new Map<Trigger, ReadyEffect[]>();
  const traitOf = new Map<Modifier, string>();
  for (const [place, list] of lists.entries()) {
    const { id } = list;
    for (const [index, reaction] of (list.reactions ?? []).entries()) {
      const ready = withRule(reaction, id, reaction.once && `${id ?? place} ${index}`);
      reactions.set(reaction.when, [...(reactions.get(reaction.when) ?? []), ready]);
    }
    if (id !== undefined) for (const modifier of list.modifiers ?? []) traitOf.set(modifier, id);
  }
  const maxHealth = figures.max_health.usual;
  return {
    side,
    kind,
    name,
    role,
    rank,
    traits,
    hasSecondPhase,
    maxHealth,
    figures,
    lends: modifiers.filter(isLent),
    traitOf,
    reactions,
  };
}

/** The health that modifiers add for this battle. A squad gains it as it enters, and gives it back as it leaves. */
export function extraHealth({ maxHealth, figures }: Profile): number {
  return maxHealth - figures.max_health.listed;
}
