import type { Spell } from "../../army/spells.ts";
import { type Army, MAX_SQUADS, type Squad } from "../../army/squad.ts";
import { ROLES, type Role, type Unit } from "../../army/units.ts";
import type { CampaignAction } from "../../campaign/actions.ts";
import {
  keepsakeAt,
  recruitsOf,
  spellLimit,
  spellsTaught,
  unitsForHire,
} from "../../campaign/army/queries.ts";
import { refusalOf } from "../../campaign/play.ts";
import type { CampaignState } from "../../campaign/state.ts";
import { bestBy } from "../../core/order.ts";
import { type Commander, NEUTRAL, PLAYER, type WorldNode } from "../../overworld/components.ts";
import { settingOf } from "../../overworld/figures.ts";
import { claimPrice, hirePrice, spellPrice } from "../../overworld/prices.ts";
import { placeIncome, servicesAt } from "../../overworld/systems/upkeep.ts";
import { waresOf } from "../../overworld/wares.ts";
import { nodeAt, playerPlaces, squadsOf } from "../../overworld/world.ts";
import { type Appraiser, GOLD_A_GAIN } from "./appraiser.ts";
import { roleOf } from "./odds.ts";

/** A place is credited with its income for this many turns. */
const PAYBACK_TURNS = 8;
/** Gold is kept rather than spent on something that gives less than this share of the usual for its price. */
const FAIR_BARGAIN = 0.5;
/** With more than this many times a price in hand, the bot grows less choosy. */
const PLENTY = 1.5;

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
  const squads = squadsOf(state.world, id);
  if (squads.length >= MAX_SQUADS) return undefined;
  const role = missingRole(state.setup.content.army, squads);
  return accepted(state, { type: "muster", holder: id, role });
}

export interface Purchase {
  readonly action: CampaignAction;
  readonly price: number;
  readonly gain: number;
}

/** Gold that has piled up is worth less, or a pack with high prices would never see a purchase. */
function isBargain(purchase: Purchase | undefined, gold: number): purchase is Purchase {
  if (!purchase) return false;
  const { gain, price } = purchase;
  const thrift = Math.min(1, (PLENTY * price) / Math.max(1, gold));
  return gain > 0 && gain * GOLD_A_GAIN >= FAIR_BARGAIN * thrift * thrift * price;
}

function hireOf(appraiser: Appraiser, commander: Commander, unit: Unit, gold: number): Purchase | undefined {
  const price = hirePrice(appraiser.world, unit);
  const posting = price <= gold ? appraiser.postingOf(commander, unit.id) : undefined;
  if (!posting) return undefined;
  const { place, gain } = posting;
  return { action: { type: "hire", commander: commander.id, unit: unit.id, ...place }, price, gain };
}

function lessonOf(
  appraiser: Appraiser,
  commander: Commander,
  spell: Spell,
  gold: number,
): Purchase | undefined {
  const price = spellPrice(appraiser.world, spell);
  const lesson = price <= gold ? appraiser.lessonOf(commander, spell.id) : undefined;
  if (!lesson) return undefined;
  const { forget, gain } = lesson;
  return {
    action: { type: "learn", commander: commander.id, spell: spell.id, ...(forget && { forget }) },
    price,
    gain,
  };
}

function claimOf(appraiser: Appraiser, { id }: Commander, place: WorldNode, gold: number): Purchase[] {
  const { world, taste } = appraiser;
  if (place.owner !== NEUTRAL || taste.never?.includes("claim")) return [];
  const price = claimPrice(world, place);
  if (price > gold) return [];
  const relic = keepsakeAt(world, place);
  if (relic && appraiser.shuns("relic", relic.id)) return [];
  if (playerPlaces(world).length >= settingOf(world, PLAYER, "maxPlaces")) return [];
  const gain =
    (relic ? appraiser.relic(relic) : 0) + (PAYBACK_TURNS * placeIncome(world, place).gold) / GOLD_A_GAIN;
  return [{ action: { type: "claim", commander: id }, price, gain }];
}

function recruitsAt(appraiser: Appraiser, { id }: Commander, place: WorldNode, gold: number): Purchase[] {
  const { world, taste } = appraiser;
  const price = settingOf(world, PLAYER, "recruitPrice");
  if (place.owner !== PLAYER || price > gold || taste.never?.includes("recruit")) return [];
  if (world.commanders.length >= settingOf(world, PLAYER, "maxCommanders")) return [];
  const entries = recruitsOf(world);
  return (entries.length > 0 ? entries : [undefined]).map((entry) => ({
    action: { type: "recruit", commander: id, ...(entry && { entry: entry.id }) },
    price,
    gain: appraiser.recruit(entry),
  }));
}

/** Whether a hall that had every unit would have a bargain for this commander. */
export function canUpgrade(appraiser: Appraiser, commander: Commander, gold: number): boolean {
  return waresOf(appraiser.world.setup).units.some((unit) =>
    isBargain(hireOf(appraiser, commander, unit, gold), gold),
  );
}

/** Whether a temple that had every spell would have a bargain for this commander, who need forget none. */
export function canLearn(appraiser: Appraiser, commander: Commander, gold: number): boolean {
  const { world } = appraiser;
  return (
    commander.spells.length < spellLimit(world, commander) &&
    waresOf(world.setup).spells.some((spell) => isBargain(lessonOf(appraiser, commander, spell, gold), gold))
  );
}

/** The best use of up to `gold` for a commander who stood at this place, which must be one that serves. */
export function bestPurchase(
  appraiser: Appraiser,
  commander: Commander,
  place: WorldNode,
  gold: number,
): Purchase | undefined {
  const { world } = appraiser;
  const purchases = [
    ...recruitsAt(appraiser, commander, place, gold),
    ...unitsForHire(world, place).map((unit) => hireOf(appraiser, commander, unit, gold)),
    ...spellsTaught(world, place).map((spell) => lessonOf(appraiser, commander, spell, gold)),
    ...claimOf(appraiser, commander, place, gold),
  ];
  // Slots are few, so a cheap thing that must soon be replaced is no bargain: price counts by its root.
  return bestBy(
    purchases.filter((purchase) => isBargain(purchase, gold)),
    ({ gain, price }) => gain / Math.sqrt(price + 1),
  );
}

export function shop(appraiser: Appraiser, commander: Commander, gold: number): CampaignAction | undefined {
  const { world } = appraiser;
  const place = servicesAt(world, commander.position) && nodeAt(world, commander.position);
  return place && bestPurchase(appraiser, commander, place, gold)?.action;
}
