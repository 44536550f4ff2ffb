import { MAX_SQUADS } from "../../army/squad.ts";
import { briefDefence } from "../../campaign/briefing.ts";
import type { CampaignState } from "../../campaign/state.ts";
import { bestBy } from "../../core/order.ts";
import { isCutOff } from "../../overworld/blight/front.ts";
import type { Commander, WorldNode } from "../../overworld/components.ts";
import { PLAYER } from "../../overworld/components.ts";
import { settingOf } from "../../overworld/figures.ts";
import { canMusterAt } from "../../overworld/orders/garrisons.ts";
import { musterPrice } from "../../overworld/prices.ts";
import { factionHolding, isPlayers } from "../../overworld/sides.ts";
import { get } from "../../overworld/store.ts";
import { doomOf } from "../../overworld/systems/doom.ts";
import { otherCommanderAt } from "../../overworld/systems/movement.ts";
import { servicesAt } from "../../overworld/systems/upkeep.ts";
import { squadsOf } from "../../overworld/world.ts";
import { Appraiser } from "./appraiser.ts";
import { sparingFriends } from "./dealing.ts";
import { garrisonOdds, SAFE_AT_HOME } from "./guarding.ts";
import { stepsFrom } from "./marching.ts";
import { BADLY_HURT, oddsFor, oddsOf, woundsOf } from "./odds.ts";
import { type Prize, prizesOf } from "./questing.ts";
import { type Lead, leadsOf } from "./scouting.ts";
import { bestPurchase, missingRole } from "./shopping.ts";
import { type Target, targetsOf } from "./targets.ts";
import { WORTH_OF_GAIN } from "./worth.ts";

// An errand's worth is counted in threats destroyed, and divided by the turns that it takes.
const WORTH = {
  lostBattle: 7,
  /** Of what a great prize is worth: the army that is lost on it cannot try again. */
  lostChance: 3,
  lostPurge: 0.5,
  healing: 4,
  mana: 1,
  squad: 1.2,
  homeTown: 30,
  otherPlace: 1.2,
};

/** In turns after this one. No place is worth a longer march, but to a commander who is badly hurt or has no squads. */
const FARTHEST_VISIT = 1;
const TURNS_TO_SPARE = 2;
const MOST_PURCHASES = 3;

const NO_SERVICES = { healing: 0, mana: 0 };

type Goal = Pick<WorldNode, "position">;

/** Where a commander should go. `attack` means to engage there, and not only to stand there. */
export interface Errand {
  readonly commander: Commander;
  readonly node: Goal;
  readonly attack: boolean;
  readonly score: number;
}

/** What there is for this commander at a friendly place. */
function visitWorths(appraiser: Appraiser, commander: Commander, gold: number): (place: WorldNode) => number {
  const { world } = appraiser;
  const { army, rules } = world.setup;
  const squads = squadsOf(world, commander.id);
  const wounds = woundsOf(army, squads);
  const spent = settingOf(world, commander.id, "maxMana") - commander.mana;
  const room = MAX_SQUADS - squads.length;
  const price = room > 0 ? musterPrice(world, missingRole(army, squads)) : 0;
  const musters = Math.min(room, Math.floor(gold / Math.max(1, price)));
  const free = squads.length === 0 && musterPrice(world, "melee") === 0 ? 1 : 0;
  return (place) => {
    const services = servicesAt(world, place.position);
    const { healing, mana } = services ?? NO_SERVICES;
    const purchase = services && bestPurchase(appraiser, commander, place, gold);
    // Gold that is left over will buy more, though less well.
    const buying = purchase
      ? purchase.gain * Math.sqrt(Math.min(MOST_PURCHASES, (gold + 1) / (purchase.price + 1)))
      : 0;
    const guards = isPlayers(place) && place.id !== world.home ? squadsOf(world, place.id).length : 0;
    const joining = Math.min(
      room,
      (room > 0 && canMusterAt(world, place) && !isCutOff(world, place) ? musters + free : 0) + guards,
    );
    return (
      WORTH.healing * Math.max(0, Math.min(healing, wounds) - rules.commanders.fieldHealing) +
      (WORTH.mana * Math.max(0, Math.min(mana, spent) - rules.commanders.fieldMana)) /
        Math.max(1, army.maxMana) +
      WORTH.squad * joining +
      WORTH_OF_GAIN * buying
    );
  };
}

/** What is the same for every commander. */
interface Survey {
  readonly targets: readonly Target[];
  readonly leads: readonly Lead[];
  readonly prizes: readonly Prize[];
  readonly places: readonly WorldNode[];
  readonly caution: number;
}

function errandsOf(
  state: CampaignState,
  appraiser: Appraiser,
  commander: Commander,
  { targets, leads, prizes, places, caution }: Survey,
  gold: number,
): Errand[] {
  const { world } = state;
  const squads = squadsOf(world, commander.id);
  const stepsTo = stepsFrom(world, commander);
  const movement = settingOf(world, commander.id, "movement");
  const turnsTo = ({ position }: Goal) =>
    Math.ceil(Math.max(0, stepsTo(position) - commander.movesLeft) / movement);
  const errand = (node: Goal, worth: number, turns: number, attack = false): Errand => ({
    commander,
    node,
    attack,
    score: worth / (1 + turns + stepsTo(node.position) / 100),
  });

  const oddsAgainst = oddsFor(state, squads, false, commander);
  const attacks = targets.map(({ node, briefing, worth }) => {
    const odds = oddsAgainst(briefing);
    const stake =
      briefing.kind === "purge"
        ? WORTH.lostPurge
        : caution * Math.max(WORTH.lostBattle, WORTH.lostChance * worth);
    const turns = Math.max(turnsTo(node), Number(commander.hasFought));
    const prize =
      worth + (prizes.find((quest) => quest.target === node.id && turns < quest.turns)?.worth ?? 0);
    return errand(node, odds * prize - (1 - odds) * stake, turns, true);
  });
  const visitWorth = visitWorths(appraiser, commander, gold);
  const isFit = squads.length > 0 && woundsOf(world.setup.army, squads) < BADLY_HURT;
  const visits = places
    .filter((place) => !isFit || turnsTo(place) <= FARTHEST_VISIT)
    .map((place) => errand(place, visitWorth(place), turnsTo(place)));
  const defences = world.raids.flatMap((raid) => {
    const place = get(world.nodes, raid.target);
    const turnsLeft = raid.arrival - world.tick - 1;
    if (place.owner !== PLAYER || turnsTo(place) > turnsLeft) return [];
    // The last march is announced so early that there is time for other errands first.
    if (raid.boss && turnsLeft - turnsTo(place) > TURNS_TO_SPARE) return [];
    const alone = garrisonOdds(state, raid);
    if (alone >= SAFE_AT_HOME) return [];
    const helped = oddsOf(
      state,
      [...squads, ...squadsOf(world, place.id)],
      briefDefence(state, raid),
      commander,
    );
    const worth =
      place.id === world.home
        ? WORTH.homeTown * (helped - alone)
        : WORTH.otherPlace * (helped - alone) - WORTH.lostBattle * (1 - helped);
    return errand(place, worth, turnsLeft);
  });
  const searches = leads.map((lead) => errand(lead, lead.worth, Math.max(1, turnsTo(lead))));
  const detours = prizes.flatMap((prize) =>
    prize.target === undefined && turnsTo(prize) < prize.turns && stepsTo(prize.position) > 0
      ? errand(prize, prize.worth, turnsTo(prize))
      : [],
  );
  return [...(squads.length > 0 ? [...attacks, ...searches, ...detours] : []), ...visits, ...defences].filter(
    ({ score, node }) => score > 0 && !otherCommanderAt(world, commander, node.position),
  );
}

/** The best errand for each commander who has one. No two share a goal. */
export function assignErrands(
  state: CampaignState,
  gold: number,
  appraiser = new Appraiser(state),
): Errand[] {
  const { world } = state;
  const doom = doomOf(world).value / 100;
  const survey = {
    targets: sparingFriends(world, targetsOf(state), appraiser.taste),
    prizes: prizesOf(appraiser),
    leads: leadsOf(world),
    places: world.nodes.filter((node) => !factionHolding(world, node)),
    // Caution is for when there is time: near doom, a long shot is better than waiting for the end.
    caution: 1 - doom * doom,
  };
  let open = world.commanders.flatMap((commander) => errandsOf(state, appraiser, commander, survey, gold));
  const assigned: Errand[] = [];
  for (let best = bestBy(open, ({ score }) => score); best; best = bestBy(open, ({ score }) => score)) {
    const { commander, node } = best;
    assigned.push(best);
    open = open.filter((errand) => errand.commander !== commander && errand.node !== node);
  }
  return assigned;
}
