import type { CampaignAction, CampaignState } from "../../campaign/rules.ts";
import { chebyshev } from "../../core/grid.ts";
import { sumBy } from "../../core/numbers.ts";
import { bestBy } from "../../core/order.ts";
import type { Faction, Raid, WorldNode } from "../../overworld/components.ts";
import { priceOf } from "../../overworld/diplomacy/prices.ts";
import { type Terms, termsOf } from "../../overworld/diplomacy/queries.ts";
import { bargainerOf, enemiesOf, shiftFor } from "../../overworld/diplomacy/relations.ts";
import { ultimatumsOf } from "../../overworld/diplomacy/ultimatums.ts";
import { settingOf } from "../../overworld/figures.ts";
import { factionSpread } from "../../overworld/prospects.ts";
import { type EntityId, get } from "../../overworld/store.ts";
import { doomOf } from "../../overworld/systems/doom.ts";
import { type World, worldWith } from "../../overworld/world.ts";
import { garrisonOdds } from "./guarding.ts";
import { accepted } from "./shopping.ts";
import type { Target } from "./targets.ts";
import type { Taste } from "./taste.ts";
import { resourcesWorth, tileWorth } from "./worth.ts";

const WORTH = {
  /** A boss that need not be fought, less the relic and the levels that it would have given. */
  alliance: 2,
  homeTown: 25,
  otherPlace: 1.2,
  /** A fight at hand that a truce would forbid. */
  forgone: 1.5,
  /** Those that are yet to be found, and the spoils of its raids. */
  forgoneAnyway: 0.6,
};

const TURNS_AT_HAND = 1.5;

const isDealing = (world: World, taste?: Taste) =>
  world.relations.length > 0 && !taste?.never?.includes("diplomacy");

/** The enemy that is nearest to becoming an ally. Only one is courted at a time, since each resents the others. */
function courtedOf(world: World): Faction | undefined {
  const { victory } = world.setup;
  const enemies = enemiesOf(world);
  const willing = enemies.filter(
    (faction) =>
      bargainerOf(world, faction)?.deals.includes("alliance") &&
      !(victory.kind === "defeat" && victory.faction === faction.name),
  );
  return enemies.length > 1 ? bestBy(willing, ({ id }) => get(world.relations, id).disposition) : undefined;
}

/** Of one point. */
export function dispositionWorth(world: World, faction: EntityId | undefined, taste?: Taste): number {
  if (faction === undefined || !isDealing(world, taste) || courtedOf(world)?.id !== faction) return 0;
  const { alliesFrom, startDisposition } = world.setup.diplomacy;
  if (get(world.relations, faction).disposition >= alliesFrom) return 0;
  return (
    (WORTH.alliance - resourcesWorth(priceOf(world, get(world.factions, faction), "alliance"))) /
    Math.max(1, alliesFrom - startDisposition)
  );
}

/** Counts what a win does to the disposition of the faction that is being courted. */
export function sparingFriends(world: World, targets: readonly Target[], taste?: Taste): readonly Target[] {
  const friend = isDealing(world, taste) ? courtedOf(world) : undefined;
  if (!friend) return targets;
  const point = dispositionWorth(world, friend.id, taste);
  return targets.map((target) => {
    const shift = shiftFor(world, friend, target.node.owner === friend.id ? "attacked" : "rivalAttacked");
    return target.node.category === "threat" ? { ...target, worth: target.worth + point * shift } : target;
  });
}

function dangerOf(state: CampaignState, raid: Raid): number {
  return (
    (raid.target === state.world.home ? WORTH.homeTown : WORTH.otherPlace) * (1 - garrisonOdds(state, raid))
  );
}

function truceWorth(state: CampaignState, faction: Faction, taste: Taste, raids: readonly Raid[]): number {
  const { world } = state;
  const isAtHand = ({ owner, position }: WorldNode) =>
    owner === faction.id &&
    world.commanders.some(
      (own) => chebyshev(own.position, position) <= TURNS_AT_HAND * settingOf(world, own.id, "movement"),
    );
  const forgone = WORTH.forgoneAnyway + WORTH.forgone * world.nodes.filter(isAtHand).length;
  const shift = shiftFor(world, faction, "truce") + shiftFor(world, faction, "truceKept");
  return (
    sumBy(raids, (raid) => dangerOf(state, raid)) +
    dispositionWorth(world, faction.id, taste) * shift -
    forgone
  );
}

function dealWorth(state: CampaignState, { order }: Terms, taste: Taste): number {
  const { world } = state;
  const faction = get(world.factions, order.faction);
  if (order.deal === "alliance") return WORTH.alliance;
  if (order.rival === undefined)
    return truceWorth(
      state,
      faction,
      taste,
      world.raids.filter((raid) => raid.faction === faction.id),
    );
  const spared =
    factionSpread(worldWith(world, { heldBack: [] }), order.rival).takes * world.setup.diplomacy.feudTurns;
  return (
    tileWorth(doomOf(world)) * spared +
    dispositionWorth(world, faction.id, taste) * shiftFor(world, faction, "hired") +
    dispositionWorth(world, order.rival, taste) * shiftFor(world, get(world.factions, order.rival), "setUpon")
  );
}

/** The deal of these kinds that is worth most above its price, if one can be had for `gold`. */
export function bestDeal(
  state: CampaignState,
  taste: Taste,
  gold: number,
  kinds: readonly Terms["order"]["deal"][],
): CampaignAction | undefined {
  const { world } = state;
  if (!isDealing(world, taste)) return undefined;
  const deals = world.factions
    .flatMap((faction) => termsOf(world, faction, kinds))
    .filter(({ order, price }) => price.gold <= gold && accepted(state, order))
    .map((terms) => ({
      order: terms.order,
      profit: dealWorth(state, terms, taste) - resourcesWorth(terms.price),
    }));
  const best = bestBy(deals, ({ profit }) => profit);
  return best && best.profit > 0 ? best.order : undefined;
}

/** Gold to keep for an alliance that lacks nothing else. */
export function savingsForAlliance(world: World, taste: Taste): number {
  const friend = isDealing(world, taste) ? courtedOf(world) : undefined;
  const isReady = friend && get(world.relations, friend.id).disposition >= world.setup.diplomacy.alliesFrom;
  return isReady ? priceOf(world, friend, "alliance").gold : 0;
}

/** Pays where the raid would be worse than the price. Otherwise it keeps silent, which puts the raid off longest. */
export function answerUltimatum(state: CampaignState, taste: Taste): CampaignAction | undefined {
  const { world } = state;
  const [ultimatum] = isDealing(world, taste) ? ultimatumsOf(world) : [];
  if (!ultimatum) return undefined;
  const { faction, target, intensity, price, until } = ultimatum;
  const origin = get(world.nodes, target).position;
  const raid = {
    id: world.nextId,
    faction: faction.id,
    origin,
    target,
    intensity,
    arrival: until,
    boss: false,
  };
  const defiance = dispositionWorth(world, faction.id, taste) * shiftFor(world, faction, "defied");
  const answer = { type: "answer_ultimatum", faction: faction.id } as const;
  const isCheaper = truceWorth(state, faction, taste, [raid]) - defiance > resourcesWorth(price);
  return isCheaper ? accepted(state, { ...answer, pay: true }) : undefined;
}
