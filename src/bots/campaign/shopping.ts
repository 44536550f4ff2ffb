import { type Army, MAX_SQUAD_UNITS, type Squad } from "../../army/squad.ts";
import { ROLES, type Role } from "../../army/units.ts";
import type { CampaignAction } from "../../campaign/actions.ts";
import { refusalOf } from "../../campaign/play.ts";
import type { CampaignState } from "../../campaign/state.ts";
import { bestBy } from "../../core/order.ts";
import type { Commander } from "../../overworld/components.ts";
import { PLAYER } from "../../overworld/components.ts";
import { settingOf } from "../../overworld/figures.ts";
import { claimPrice, hirePrice, spellPrice } from "../../overworld/prices.ts";
import { placeIncome, servicesAt } from "../../overworld/systems/upkeep.ts";
import { nodeAt, squadsOf, type World } from "../../overworld/world.ts";
import { restedStrength, roleOf } from "./odds.ts";

/** A place is claimed if it pays for itself within this many turns. */
const PAYBACK_TURNS = 12;

export function accepted(
  state: CampaignState,
  action: CampaignAction | undefined,
): CampaignAction | undefined {
  return action && !refusalOf(state, action) ? action : undefined;
}

/** The role of which these squads have the fewest. */
export function missingRole(army: Army, squads: readonly Squad[]): Role {
  return bestBy(ROLES, (role) => -squads.filter((squad) => roleOf(army, squad) === role).length) ?? "melee";
}

/** Musters a squad for a commander who is short of one. */
export function refill(state: CampaignState, { id }: Commander): CampaignAction | undefined {
  const role = missingRole(state.setup.content.army, squadsOf(state.world, id));
  return accepted(state, { type: "muster", holder: id, role });
}

interface Upgrade {
  readonly action: CampaignAction;
  readonly price: number;
  readonly gain: number;
}

/** The hires within `gold` that add strength. A squad's leader keeps its role. */
function* upgradesOf(world: World, commander: Commander, gold: number): Generator<Upgrade> {
  const { army } = world.setup;
  const affordable = army.units
    .map((unit) => ({ ...unit, price: hirePrice(world, unit) }))
    .filter(({ price }) => price <= gold);
  for (const squad of affordable.length > 0 ? squadsOf(world, commander.id) : []) {
    const strength = restedStrength(army, squad);
    const slots = squad.units.length < MAX_SQUAD_UNITS ? [undefined] : [...squad.units.keys()];
    for (const { id: unit, price, role } of affordable) {
      for (const slot of slots) {
        if (slot === 0 && role !== roleOf(army, squad)) continue;
        const units = slot === undefined ? [...squad.units, unit] : squad.units.with(slot, unit);
        const gain = restedStrength(army, { ...squad, units }) - strength;
        if (gain > 0)
          yield {
            action: { type: "hire", commander: commander.id, squad: squad.id, unit, slot },
            price,
            gain,
          };
      }
    }
  }
}

export function canUpgrade(world: World, commander: Commander, gold: number): boolean {
  return !upgradesOf(world, commander, gold).next().done;
}

function bestUpgrade(world: World, commander: Commander, gold: number): Upgrade | undefined {
  // Slots are few, so a cheap unit that must soon be replaced is no bargain: price counts by its root.
  return bestBy(upgradesOf(world, commander, gold), ({ gain, price }) => gain / Math.sqrt(price + 1));
}

export function spellToLearn(world: World, { spells }: Commander, gold: number) {
  const unknown = world.setup.army.spells.filter(
    (spell) => !spells.includes(spell.id) && spellPrice(world, spell) <= gold,
  );
  return bestBy(unknown, ({ damage }) => damage);
}

/** The best use of up to `gold` where the commander stands. */
export function shop(state: CampaignState, commander: Commander, gold: number): CampaignAction | undefined {
  const { world } = state;
  const services = servicesAt(world, commander.position);
  const place = nodeAt(world, commander.position);
  if (!services || !place) return undefined;
  const spell = services.teaches ? spellToLearn(world, commander, gold) : undefined;
  const worthClaiming =
    claimPrice(world, place) <= Math.min(gold, placeIncome(world, place).gold * PAYBACK_TURNS);
  const canRecruit = settingOf(world, PLAYER, "recruitPrice") <= gold;
  return (
    accepted(state, canRecruit ? { type: "recruit", commander: commander.id } : undefined) ??
    (services.hires ? bestUpgrade(world, commander, gold)?.action : undefined) ??
    (spell && { type: "learn", commander: commander.id, spell: spell.id }) ??
    accepted(state, worthClaiming ? { type: "claim", commander: commander.id } : undefined)
  );
}
