import type { Boon } from "../army/boon.ts";
import { type Army, membersOf, perksOf, type Squad, squadStats, unitOf } from "../army/squad.ts";
import type { Unit } from "../army/units.ts";
import { required } from "../core/required.ts";
import { abilityOf, type BattleContent } from "./content.ts";
import type { Fighter, Upgrade } from "./fighter.ts";
import type { Ability } from "./files/abilities.ts";
import { type Mob, roleOf } from "./files/mobs.ts";
import type { Blueprint } from "./profile.ts";
import { scaled } from "./scaled.ts";
import type { BattleSetup } from "./setup.ts";
import { listsOfAbilities, type Trait, traitsOfRole } from "./traits/shorthand.ts";
import type { PlannedWave } from "./waves/plan.ts";

function bannerOf({ content: { settings }, defence, objective, siege }: BattleSetup) {
  if (defence) return { kind: "keep", name: "Keep", maxHealth: settings.keepHealth };
  if (objective?.id === "escort") return { kind: "wagon", name: "Wagon", maxHealth: objective.wagonHealth };
  return {
    kind: "banner",
    name: "Banner",
    maxHealth: (siege && settings.siegeBannerHealth) || settings.bannerHealth,
  };
}

export function bannerBlueprint(setup: BattleSetup): Blueprint {
  return {
    side: "banner",
    ...bannerOf(setup),
    role: "melee",
    rank: 0,
    damage: 0,
    defense: 0,
    movement: 0,
    minRange: 0,
    maxRange: 0,
    traits: [],
    lists: listsOfBoons(setup.boons ?? [], "banner"),
  };
}

/** What a squad has from its leader's role and attack, from each kind of unit in it, and from its perks. */
export function traitsOfSquad(army: Army, squad: Squad): Trait[] {
  const [leader, ...followers] = membersOf(army, squad);
  const { id: leaderId, leading, role } = required(leader, "squad leader");
  const ofUnits = [...new Set(squad.units)]
    .map((id) => unitOf(army, id))
    .filter(({ modifiers, reactions }) => modifiers ?? reactions);
  return [
    ...(leading && !leading.keepsRole ? [] : traitsOfRole(army.roles[role])),
    ...(leading ? [{ id: `${leaderId} leading`, ...leading }] : []),
    ...ofUnits,
    ...[...new Set(followers)].flatMap(({ id, following }) =>
      following && !(following.mixedOnly && id === leaderId) ? [{ id, ...following }] : [],
    ),
    ...perksOf(army, squad),
  ].map((trait) => ({ description: "", ...trait }));
}

/** The part of each boon that goes to the squads, or to the banner. */
function listsOfBoons(boons: readonly Boon[], part: "squads" | "banner"): Trait[] {
  return boons.flatMap(({ id, name, description, [part]: lists }) =>
    lists ? [{ id, name, description, ...lists }] : [],
  );
}

/** A squad with the units and perks that it has bought in camp. */
export function upgraded(squad: Squad, upgrades: readonly Upgrade[]): Squad {
  if (upgrades.length === 0) return squad;
  const bought = (wanted: Upgrade["kind"]) =>
    upgrades.filter(({ kind }) => kind === wanted).map(({ id }) => id);
  return {
    ...squad,
    units: [...squad.units, ...bought("unit")],
    perks: [...(squad.perks ?? []), ...bought("perk")],
  };
}

/** Who is in a squad now, leader first. */
export function unitsOf(
  { army, squads }: BattleSetup,
  { id, upgrades }: Pick<Fighter, "id" | "upgrades">,
): Unit[] {
  const squad = squads[id - 1];
  return squad ? upgraded(squad, upgrades).units.map((unit) => unitOf(army, unit)) : [];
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

export function mobBlueprint(
  content: BattleContent,
  mob: Mob,
  { modifier, ferocity = 1 }: Pick<PlannedWave, "modifier" | "ferocity"> = { modifier: 1 },
  moreAbilities: readonly string[] = [],
  inSecondPhase = false,
): Blueprint {
  // Its own come last, so that one given to all mobs cannot replace a stronger one with the same effect.
  const own = ((inSecondPhase && mob.second_phase) || mob).abilities;
  const abilities = [...moreAbilities, ...own].map((id) => abilityOf(content, id));
  return {
    side: "mob",
    kind: mob.mob_id,
    name: mob.display_name,
    role: roleOf(mob),
    rank: mob.tier,
    maxHealth: scaled(mob.max_health, modifier),
    damage: scaled(mob.attack_damage, modifier * ferocity),
    defense: mob.defense,
    movement: mob.movement,
    minRange: 1,
    maxRange: mob.attack_range,
    spread: mob.spread,
    hasSecondPhase: !inSecondPhase && mob.second_phase !== undefined,
    traits: [...new Set(abilities)],
    lists: listsOfAbilities(abilities),
  };
}
