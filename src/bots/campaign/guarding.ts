import { MAX_SQUADS, plainSquad, type Squad } from "../../army/squad.ts";
import type { Role } from "../../army/units.ts";
import type { CampaignAction } from "../../campaign/actions.ts";
import { briefDefence } from "../../campaign/briefing.ts";
import type { CampaignState } from "../../campaign/state.ts";
import { sumBy } from "../../core/numbers.ts";
import { bestBy } from "../../core/order.ts";
import type { Raid } from "../../overworld/components.ts";
import { PLAYER } from "../../overworld/components.ts";
import { musterPrice } from "../../overworld/prices.ts";
import { get } from "../../overworld/store.ts";
import { defendersOf } from "../../overworld/systems/raids.ts";
import { squadsOf } from "../../overworld/world.ts";
import { oddsOf } from "./odds.ts";
import { missingRole } from "./shopping.ts";

/** Odds at which a garrison is left to itself: the home town must not be gambled with. */
export const SAFE_AT_HOME = 0.95;
const SAFE_ELSEWHERE = 0.8;
/** Below this, squads mustered for a lesser place would only be lost with it. */
const WORTH_HOLDING = 0.55;
/** Until then, gold does more for the commanders' own squads. */
const FIRST_TICK_TO_DRILL = 2;

export function garrisonOdds(state: CampaignState, raid: Raid): number {
  return oddsOf(state, squadsOf(state.world, raid.target), briefDefence(state, raid));
}

/** The squads to muster against a raid: none if the place is safe, or cannot be held. */
function reinforcements(state: CampaignState, raid: Raid): Role[] {
  const { world } = state;
  const { army } = world.setup;
  if (get(world.nodes, raid.target).owner !== PLAYER) return [];
  const isHome = raid.target === world.home;
  const squads: Squad[] = [...squadsOf(world, raid.target)];
  const roles: Role[] = [];
  const odds = () => oddsOf(state, squads, briefDefence(state, raid, squads.length));
  while (squads.length < MAX_SQUADS && odds() < (isHome ? SAFE_AT_HOME : SAFE_ELSEWHERE)) {
    const role = missingRole(army, squads);
    roles.push(role);
    squads.push(plainSquad(army, 0, role));
  }
  return isHome || roles.length === 0 || odds() >= WORTH_HOLDING ? roles : [];
}

/** Fills the home garrison before it is needed, since squads that have drilled hold where fresh ones break. */
function drillAtHome({ world }: CampaignState, reserve: number): CampaignAction | undefined {
  const squads = squadsOf(world, world.home);
  if (squads.length >= MAX_SQUADS || world.tick < FIRST_TICK_TO_DRILL || world.setup.homeType.drill === 0)
    return undefined;
  const role = missingRole(world.setup.army, squads);
  return musterPrice(world, role) + reserve <= world.stock.gold
    ? { type: "muster", holder: world.home, role }
    : undefined;
}

export interface Guarding {
  readonly action: CampaignAction | undefined;
  /** Gold to keep for garrisons that cannot be paid for yet. */
  readonly reserve: number;
}

/** Musters for the places that raids are bound for, the home town first. */
export function guard(state: CampaignState): Guarding {
  const { world } = state;
  const onHome = (raid: Raid) => raid.target === world.home;
  let reserve = 0;
  for (const raid of [...world.raids.filter(onHome), ...world.raids.filter((raid) => !onHome(raid))]) {
    const roles = reinforcements(state, raid);
    const [role] = roles;
    if (role === undefined) continue;
    const bill = sumBy(roles, (needed) => musterPrice(world, needed));
    // Half a garrison is gold thrown away, except at home, where every squad helps.
    const price = onHome(raid) ? musterPrice(world, role) : bill;
    if (price + reserve <= world.stock.gold)
      return { action: { type: "muster", holder: raid.target, role }, reserve };
    reserve += bill;
  }
  return { action: drillAtHome(state, reserve), reserve };
}

/** On the eve of a raid on a home town that is still in danger, sends it the healthiest squad in the field. */
export function sendHelp(state: CampaignState): CampaignAction | undefined {
  const { world } = state;
  const raid = world.raids.find(({ target, arrival }) => target === world.home && arrival === world.tick + 1);
  if (!raid || squadsOf(world, world.home).length >= MAX_SQUADS) return undefined;
  const home = get(world.nodes, world.home);
  const { squads, commander } = defendersOf(world, home);
  if (oddsOf(state, squads, briefDefence(state, raid), commander) >= SAFE_ELSEWHERE) return undefined;
  const away = world.commanders.filter((other) => other !== commander);
  const offers = away.flatMap(({ id }) => squadsOf(world, id).map((squad) => ({ commander: id, squad })));
  const best = bestBy(offers, ({ squad }) => squad.health);
  return best && { type: "garrison", commander: best.commander, squad: best.squad.id, node: world.home };
}
