import type { CampaignAction, CampaignState } from "../../campaign/rules.ts";
import { manhattan, samePoint } from "../../core/grid.ts";
import { required } from "../../core/required.ts";
import type { Bot } from "../bot.ts";
import { assignErrands, type Errand } from "../campaign/errands.ts";
import { judgeBattle } from "./judge-battle.ts";
import { judgePuzzle } from "./judge-puzzle.ts";
import type { Judge, Judgement } from "./skilled-bot.ts";

/** A threat underfoot is hard to miss, and spending, building and garrisoning are easy to forget. */
const CONSPICUOUSNESS: Partial<Record<CampaignAction["type"], number>> = {
  engage: 24,
  move: 6,
  end_turn: 6,
  take_reward: 24,
  pick_perk: 24,
  answer_scene: 24,
  explore: 24,
};
const USUAL = 2;

/** In tiles gained towards a commander's errand. Ending the turn gains none, and beats what is idle or rash. */
function worthOnMap(action: CampaignAction, errands: readonly Errand[]): number {
  if (action.type === "end_turn") return 0;
  const errand = errands.find(({ commander }) => "commander" in action && commander.id === action.commander);
  if (!errand) return -0.5;
  const [here, goal] = [errand.commander.position, errand.node.position];
  if (action.type === "move") return manhattan(here, goal) - manhattan(action.to, goal) - 0.5;
  return action.type === "engage" && errand.attack && samePoint(here, goal) ? Number.MAX_VALUE : -0.5;
}

/** The judgement of an encounter, in the campaign's actions. */
function wrapped<Action>(
  { favourite, worth, conspicuousness, varies }: Judgement<Action>,
  wrap: (action: Action) => CampaignAction,
  unwrap: (action: CampaignAction) => Action | undefined,
): Judgement<CampaignAction> {
  const inner = (action: CampaignAction) => required(unwrap(action), "action of the open encounter");
  return {
    favourite: wrap(favourite),
    varies,
    worth: (action) => worth(inner(action)),
    conspicuousness: (action) => conspicuousness(inner(action)),
  };
}

/** `strategist` is the player on the map who overlooks nothing. */
export function judgeCampaign(
  strategist: Bot<CampaignState, CampaignAction>,
): Judge<CampaignState, CampaignAction> {
  return (state, random) => {
    const { encounter, world } = state;
    if (encounter?.kind === "battle") {
      return wrapped(
        judgeBattle(encounter.state, random),
        (action) => ({ type: "battle", action }),
        (outer) => (outer.type === "battle" ? outer.action : undefined),
      );
    }
    if (encounter) {
      return wrapped(
        judgePuzzle(encounter.state, random),
        (action) => ({ type: "purge", action }),
        (outer) => (outer.type === "purge" ? outer.action : undefined),
      );
    }
    let errands: Errand[] | undefined;
    return {
      favourite: strategist(state, random),
      worth(action) {
        errands ??= assignErrands(state, world.stock.gold);
        return worthOnMap(action, errands);
      },
      conspicuousness: ({ type }) => CONSPICUOUSNESS[type] ?? USUAL,
    };
  };
}
