import type { Boon } from "../army/boon.ts";
import { type Army, type Squad, squadStats, unitOf } from "../army/squad.ts";
import { required } from "../core/required.ts";
import { abilityOf, type BattleContent } from "./content.ts";
import type { Ability } from "./files/abilities.ts";
import { type Mob, roleOf } from "./files/mobs.ts";
import type { Blueprint } from "./profile.ts";
import { scaled } from "./scaled.ts";
import type { BattleSetup } from "./setup.ts";
import { listsOfAbilities, type Trait, traitsOfRole } from "./traits/shorthand.ts";

export function bannerBlueprint({ content: { settings }, defence, boons = [] }: BattleSetup): Blueprint {
  return {
    side: "banner",
    kind: defence ? "keep" : "banner",
    name: defence ? "Keep" : "Banner",
    role: "melee",
    rank: 0,
    maxHealth: defence ? settings.keepHealth : settings.bannerHealth,
    damage: 0,
    defense: 0,
    movement: 0,
    minRange: 0,
    maxRange: 0,
    traits: [],
    lists: listsOfBoons(boons, "banner"),
  };
}

/** What a squad has from its leader's role and attack, from each kind of unit in it, and from its perks. */
export function traitsOfSquad(army: Army, squad: Squad): Trait[] {
  const [leader, ...followers] = squad.units.map((id) => unitOf(army, id));
  const { leading, role } = required(leader, "squad leader");
  const ofUnits = [...new Set(squad.units)]
    .map((id) => unitOf(army, id))
    .filter(({ modifiers, reactions }) => modifiers ?? reactions);
  return [
    ...(leading && !leading.keepsRole ? [] : traitsOfRole(army.roles[role])),
    ...(leading ? [leading] : []),
    ...ofUnits,
    ...[...new Set(followers)].flatMap(({ following }) => following ?? []),
    ...(army.perks ?? []).filter(({ id }) => squad.perks?.includes(id)),
  ].map((trait) => ({ description: "", ...trait }));
}

/** The part of each boon that goes to the squads, or to the banner. */
function listsOfBoons(boons: readonly Boon[], part: "squads" | "banner"): Trait[] {
  return boons.flatMap(({ name, description, [part]: lists }) =>
    lists ? [{ name, description, ...lists }] : [],
  );
}

export function squadBlueprint(
  army: Army,
  squad: Squad,
  abilities: readonly Ability[] = [],
  boons: readonly Boon[] = [],
): Blueprint {
  const stats = squadStats(army, squad);
  const own = traitsOfSquad(army, squad);
  const { role, level, maxHealth, damage, defense, movement, minRange, maxRange } = stats;
  return {
    side: "squad",
    kind: role,
    name: squad.name,
    role,
    rank: level,
    maxHealth,
    damage,
    defense,
    movement,
    minRange,
    maxRange,
    traits: [...own, ...new Set(abilities)],
    lists: [...own, ...listsOfAbilities(abilities), ...listsOfBoons(boons, "squads")],
  };
}

/** `modifier` is its wave's. */
export function mobBlueprint(
  content: BattleContent,
  mob: Mob,
  modifier = 1,
  moreAbilities: readonly string[] = [],
): Blueprint {
  // Its own come last, so that one given to all mobs cannot replace a stronger one with the same effect.
  const abilities = [...moreAbilities, ...mob.abilities].map((id) => abilityOf(content, id));
  return {
    side: "mob",
    kind: mob.mob_id,
    name: mob.display_name,
    role: roleOf(mob),
    rank: mob.tier,
    maxHealth: scaled(mob.max_health, modifier),
    damage: scaled(mob.attack_damage, modifier),
    defense: mob.defense,
    movement: mob.movement,
    minRange: 1,
    maxRange: mob.attack_range,
    traits: [...new Set(abilities)],
    lists: listsOfAbilities(abilities),
  };
}
