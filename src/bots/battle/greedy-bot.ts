import type { BattleAction } from "../../battle/actions.ts";
import { campOffers } from "../../battle/camp.ts";
import { type Fighter, isStanding } from "../../battle/fighter.ts";
import type { BattleState } from "../../battle/state.ts";
import { bestBy } from "../../core/order.ts";
import type { Bot } from "../bot.ts";
import { chooseAttack } from "./choose-attack.ts";
import { chooseOpening, chooseSpell } from "./choose-spell.ts";
import { approach } from "./footing.ts";
import { bestTurn, shortlist, standsOf } from "./squad-turn.ts";
import { PLAIN, type Temper } from "./temper.ts";

function chooseGround(
  state: BattleState,
  ready: readonly Fighter[],
  temper: Temper,
): BattleAction | undefined {
  const unmoved = ready.filter(({ moved }) => !moved);
  if (unmoved.length === 0) return undefined;
  const pull = approach(state, temper);
  for (const squad of unmoved) {
    const stands = shortlist(
      state,
      standsOf(state, squad, temper, (tile) => pull(squad, tile)),
    );
    const step = bestTurn(
      state,
      stands.map((stand) => ({ squad, stand })),
      temper,
    )?.stand.step;
    if (step && step.count > 0) return { type: "move", squad: squad.id, to: step.tile.point };
  }
  return undefined;
}

/** For each point of health or mana, or each level. */
const CAMP_WORTH = { heal: 1, repair: 2, restore_mana: 1.5, train: 25, buy_ware: 30 } as const;

/** Buys what gives most for its price, or saves up for it. */
function chooseInCamp(state: BattleState): BattleAction {
  const offers = campOffers(state).filter(({ refusal }) => refusal?.reason !== "not_needed");
  const best = bestBy(
    offers,
    ({ purchase, gain, price }) => (CAMP_WORTH[purchase.type] * gain) / (price + 1),
  );
  return best && !best.refusal ? best.purchase : { type: "break_camp" };
}

/** Makes the squads' best attacks, moves those that had nothing to hit, then casts a spell if one pays. */
export function greedyBotWith(temper: Temper): Bot<BattleState, BattleAction> {
  return (state) => {
    if (state.inCamp) return chooseInCamp(state);
    const ready = state.squads.filter((squad) => isStanding(squad) && !squad.attacked);
    return (
      chooseOpening(state, temper) ??
      chooseAttack(state, ready, temper) ??
      chooseGround(state, ready, temper) ??
      chooseSpell(state, temper) ?? { type: "end_round" }
    );
  };
}

export const greedyBattleBot = greedyBotWith(PLAIN);
