import { refusalOf } from "../../campaign/play.ts";
import type { CampaignAction, CampaignState } from "../../campaign/rules.ts";
import type { Point } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import type { Commander } from "../../overworld/components.ts";
import type { Deal } from "../../overworld/files/diplomacy.ts";
import { otherCommanderAt } from "../../overworld/systems/movement.ts";
import { playerPlaces, squadsOf, threatsOf } from "../../overworld/world.ts";
import { Appraiser } from "./appraiser.ts";
import { buildRealm } from "./building.ts";
import { chooseForArmy } from "./choosing.ts";
import { campaignBot } from "./encounter-bot.ts";
import { guard } from "./guarding.ts";
import { stepsFrom, stepTowards } from "./marching.ts";
import { answerScene } from "./questing.ts";
import { leadsOf } from "./scouting.ts";
import { refill } from "./shopping.ts";

/** Only ends turns. Whoever a raid finds at a place still defends it. */
export const idleCampaignBot = campaignBot(() => undefined);

function charge(state: CampaignState, commander: Commander): CampaignAction | undefined {
  const { world } = state;
  const engage = { type: "engage", commander: commander.id } as const;
  const action = refill(state, commander) ?? (refusalOf(state, engage) ? undefined : engage);
  if (action || commander.movesLeft === 0) return action;
  const stepsTo = stepsFrom(world, commander);
  const threats = threatsOf(world);
  const prey = threats.length > 0 ? threats : leadsOf(world);
  const goals: readonly { position: Point }[] =
    squadsOf(world, commander.id).length > 0 ? prey : playerPlaces(world);
  const free = goals.filter(({ position }) => !otherCommanderAt(world, commander, position));
  const nearest = bestBy(free, ({ position }) => -stepsTo(position));
  return nearest && stepTowards(world, commander, nearest.position);
}

/** Attacks the nearest threat whatever the odds, and goes back only when it has no squads left. */
export const recklessCampaignBot = campaignBot((state) => {
  let action = chooseForArmy(state);
  for (const commander of state.world.commanders) action ??= charge(state, commander);
  return action;
});

/** Pays for every alliance, ultimatum and truce that it can, guards its places with the rest, and attacks nothing. */
export const peaceCampaignBot = campaignBot((state) => {
  const { world } = state;
  const deals = (deal: Deal) =>
    world.factions.map(({ id }) => ({ type: "deal", faction: id, deal }) as const);
  const tributes = world.factions.map(
    ({ id }) => ({ type: "answer_ultimatum", faction: id, pay: true }) as const,
  );
  return (
    chooseForArmy(state) ??
    answerScene(state, new Appraiser(state)) ??
    [...deals("alliance"), ...tributes, ...deals("truce")].find((order) => !refusalOf(state, order)) ??
    guard(state).action ??
    buildRealm(state)
  );
});
