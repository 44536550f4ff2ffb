import type { CampaignAction, CampaignState } from "../../campaign/rules.ts";
import { samePoint } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import type { Commander } from "../../overworld/components.ts";
import { DEALS } from "../../overworld/files/diplomacy.ts";
import { nodeAt, squadsOf } from "../../overworld/world.ts";
import type { Bot } from "../bot.ts";
import { Appraiser } from "./appraiser.ts";
import { buildCamp, buildRealm } from "./building.ts";
import { chooseForArmy, chooseLeader } from "./choosing.ts";
import { answerUltimatum, bestDeal, savingsForAlliance } from "./dealing.ts";
import { campaignBot } from "./encounter-bot.ts";
import { assignErrands } from "./errands.ts";
import { guard, sendHelp } from "./guarding.ts";
import { buildLine, manLine } from "./lines.ts";
import { stepTowards } from "./marching.ts";
import { answerScene, explore } from "./questing.ts";
import { accepted, refill, shop } from "./shopping.ts";
import { type Acquired, LEFT_ALONE, type Taste } from "./taste.ts";

/** What the bot can be told to leave unused, to measure what it is worth. */
export const SYSTEMS = [
  "build",
  "garrison",
  "relics",
  "spells",
  "perks",
  "hire",
  "claim",
  "recruit",
  "quests",
  "diplomacy",
] as const;

export type System = (typeof SYSTEMS)[number];

export interface GreedyOptions extends Pick<Taste, "favour" | "shuns"> {
  readonly without?: System | undefined;
}

const SHUNNED: Partial<Record<System, Acquired>> = {
  relics: "relic",
  spells: "spell",
  perks: "perk",
  hire: "unit",
};

function tasteOf({ without, favour, shuns }: GreedyOptions): Taste {
  return {
    favour,
    shuns: (kind, id) => (without !== undefined && SHUNNED[without] === kind) || (shuns?.(kind, id) ?? false),
    never: LEFT_ALONE.filter((system) => system === without),
  };
}

function firstOf<Item>(items: readonly Item[], choose: (item: Item) => CampaignAction | undefined) {
  for (const item of items) {
    const action = choose(item);
    if (action) return action;
  }
  return undefined;
}

/** Takes a squad from the garrison under a commander who has room, unless it is needed there. */
function fetchSquad(state: CampaignState, commander: Commander): CampaignAction | undefined {
  const { world } = state;
  const place = nodeAt(world, commander.position);
  if (!place || place.id === world.home || world.raids.some(({ target }) => target === place.id))
    return undefined;
  const squad = bestBy(squadsOf(world, place.id), ({ experience }) => experience);
  return accepted(state, squad && { type: "withdraw", commander: commander.id, squad: squad.id });
}

function runErrands(state: CampaignState, gold: number, appraiser: Appraiser): CampaignAction | undefined {
  const { world } = state;
  const isSpent = ({ id, movesLeft }: Commander) =>
    movesLeft === 0 && !accepted(state, { type: "engage", commander: id });
  if (world.commanders.every(isSpent)) return undefined;
  return firstOf(assignErrands(state, gold, appraiser), ({ commander, node, attack }) => {
    if (!samePoint(commander.position, node.position)) return stepTowards(world, commander, node.position);
    return attack ? accepted(state, { type: "engage", commander: commander.id }) : undefined;
  });
}

/** Answers what waits, guards against announced raids, spends where it stands, then sends each commander where they gain most a turn. */
export function greedyCampaignBot(options: GreedyOptions = {}): Bot<CampaignState, CampaignAction> {
  const { without } = options;
  const taste = tasteOf(options);
  const builds = without !== "build";
  const garrisons = without !== "garrison";
  return campaignBot((state) => {
    const choice = chooseForArmy(state, taste);
    if (choice) return choice;
    const appraiser = new Appraiser(state, taste);
    const { commanders, stock } = state.world;
    const isHomeRaided = state.world.raids.some(({ target }) => target === state.world.home);
    const answer =
      answerScene(state, appraiser) ??
      answerUltimatum(state, taste) ??
      bestDeal(state, taste, stock.gold, isHomeRaided ? ["alliance", "truce"] : ["alliance"]);
    if (answer) return answer;
    const { action, reserve } = garrisons ? guard(state) : { action: undefined, reserve: 0 };
    const gold = Math.max(0, stock.gold - reserve - savingsForAlliance(state.world, taste));
    return (
      action ??
      firstOf(
        commanders,
        (commander) =>
          explore(state, appraiser, commander) ??
          fetchSquad(state, commander) ??
          refill(state, commander) ??
          chooseLeader(appraiser, commander) ??
          shop(appraiser, commander, gold) ??
          (builds ? buildCamp(state, commander, gold, appraiser) : undefined),
      ) ??
      runErrands(state, gold, appraiser) ??
      bestDeal(state, taste, gold + reserve, DEALS) ??
      (garrisons ? manLine(state, gold) : undefined) ??
      (builds && garrisons ? buildLine(state, gold) : undefined) ??
      (builds ? buildRealm(state) : undefined) ??
      (garrisons ? sendHelp(state) : undefined)
    );
  });
}
