import type { Spell } from "../../army/spells.ts";
import type { BattleModifier, Effect, FigureName, Reaction, TraitLists } from "../../army/traits.ts";
import type { RoleStats } from "../../army/units.ts";
import { counted } from "../../core/words.ts";
import type { Ability } from "../files/abilities.ts";

// What the short fields of abilities, roles and spells stand for. The rules know only the lists.

/** Something that a fighter can do, as the player is told of it. */
export interface Trait extends TraitLists {
  readonly name: string;
  readonly description: string;
}

function adds(figure: FigureName, add: number, more?: Partial<BattleModifier>): BattleModifier {
  return { figure, add, times: 1, reach: "self", ...more };
}

function effect(name: Effect["effect"], more: Partial<Effect>): Effect {
  return { effect: name, to: "other", amount: 0, share: 0, of: "damage", strength: 1, ...more };
}

function on(when: Reaction["when"], name: Effect["effect"], more: Partial<Effect>): Reaction {
  return { when, ...effect(name, more) };
}

/** A field that is 0, false or left out stands for nothing. */
function given<Entry>(...entries: (Entry | 0 | false | undefined)[]): Entry[] {
  return entries.filter((entry): entry is Entry => Boolean(entry));
}

function expandEffects(effects: Ability["effects"]): TraitLists {
  const { guard, rally, piercing, heal, enrage, pack, entrench, steadfast, hunt } = effects;
  const { partingBlow, drain, weaken, rise, burst } = effects;
  return {
    modifiers: given<BattleModifier>(
      guard && adds("defense", guard, { reach: "beside" }),
      rally && adds("damage", rally, { reach: "beside" }),
      piercing && adds("piercing", 1),
      heal && adds("healing", heal),
      enrage && adds("damage", enrage, { if: "wounded" }),
      pack && adds("damage", pack, { per: "friend_beside_other" }),
      entrench && adds("cover", entrench),
      steadfast && adds("shove_taken", 0, { times: 0 }),
      hunt && adds("hunting", 1),
    ),
    reactions: given<Reaction>(
      partingBlow && on("target_leaves", "damage", { share: partingBlow }),
      drain && on("hit", "heal", { to: "self", share: drain, of: "health_lost" }),
      weaken && on("hit", "status", { if: "other_is_foe", status: "weakened", strength: weaken }),
      rise && on("killed", "rise", { to: "self", share: rise, of: "max_health" }),
      burst && on("killed", "damage", { to: "beside_self", share: burst, of: "listed_damage" }),
    ),
  };
}

/** Where two abilities have the same short effect, the later one counts. Lists add up, once for each ability. */
export function listsOfAbilities(abilities: readonly Ability[]): TraitLists[] {
  const effects: Ability["effects"] = {};
  for (const ability of abilities) Object.assign(effects, ability.effects);
  return [expandEffects(effects), ...new Set(abilities)];
}

export function traitsOfRole(role: RoleStats): Trait[] {
  const { shove, piercing, splash, squadName, description = "", modifiers, reactions } = role;
  return given<Trait>(
    shove && {
      name: "Shove",
      description: `Pushes its target ${counted(shove, "tile")}.`,
      reactions: [on("attack", "shove", { amount: shove })],
    },
    piercing && {
      name: "Piercing",
      description: "Ignores defense and cover.",
      modifiers: [adds("piercing", 1)],
    },
    splash && {
      name: "Splash",
      description: "Mobs beside its target take half.",
      modifiers: [adds("splash", 0.5)],
    },
    (modifiers ?? reactions) && { name: squadName, description, modifiers, reactions },
  );
}

export function effectsOfSpell({ ward, damage, shove, onCast = [] }: Spell): Effect[] {
  return given<Effect>(
    ward && effect("status", { if: "other_is_friend", status: "warded" }),
    damage && effect("damage", { amount: damage }),
    shove && effect("shove", { amount: shove }),
    ...onCast,
  );
}
