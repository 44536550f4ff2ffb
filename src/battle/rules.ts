import { createRandom, unknownLuck } from "../core/random.ts";
import { checkedBy, type Rules } from "../core/rules.ts";
import { type BattleAction, battleActionSchema, type CheckedAction } from "./actions.ts";
import { breakCamp, campOffers, checkPurchase } from "./camp.ts";
import { checkAttack, checkMove, movesOf, victimsOf } from "./combat/orders.ts";
import { castsOf, checkCast } from "./combat/spells.ts";
import type { BattleEvent } from "./events.ts";
import { isStanding } from "./fighter.ts";
import { RETREATED } from "./result.ts";
import { endRound, finish, settle } from "./round.ts";
import { restoreBattle, serializeBattle } from "./save.ts";
import type { BattleSetup } from "./setup.ts";
import { startBattle } from "./start.ts";
import { type BattleState, cloneBattle, stateFrom } from "./state.ts";

export type { BattleAction, BattleEvent, BattleSetup, BattleState };

function actions(state: BattleState): BattleAction[] {
  if (state.outcome) return [];
  if (state.inCamp) {
    const purchases = campOffers(state).flatMap(({ purchase, refusal }) => (refusal ? [] : [purchase]));
    return [...purchases, { type: "break_camp" }];
  }
  const listed: BattleAction[] = [];
  for (const squad of state.squads.filter(isStanding)) {
    for (const { tile } of movesOf(state, squad))
      listed.push({ type: "move", squad: squad.id, to: tile.point });
    for (const { tile } of victimsOf(state, squad))
      listed.push({ type: "attack", squad: squad.id, at: tile.point });
  }
  for (const spell of state.roster.spells) listed.push(...castsOf(state, spell));
  listed.push({ type: "end_round" });
  return listed;
}

function checkInCamp(state: BattleState, action: BattleAction): CheckedAction {
  switch (action.type) {
    case "heal":
    case "train":
    case "repair":
    case "restore_mana":
    case "buy_ware":
      return checkPurchase(state, action);
    case "break_camp":
      return (emit) => breakCamp(state, emit);
    default:
      return { reason: "in_camp", message: "Break camp first." };
  }
}

function checkOrder(state: BattleState, action: BattleAction): CheckedAction {
  switch (action.type) {
    case "move":
      return checkMove(state, action);
    case "attack":
      return checkAttack(state, action);
    case "cast":
      return checkCast(state, action);
    default:
      return {
        reason: "not_in_camp",
        message: "That can be done only in camp, between the waves of a siege.",
      };
  }
}

function check(state: BattleState, action: BattleAction): CheckedAction {
  if (state.outcome) return { reason: "over", message: "The battle is over." };
  if (action.type === "retreat") return (emit) => finish(state, false, RETREATED, emit);
  if (state.inCamp) return checkInCamp(state, action);
  if (action.type === "end_round") return (emit) => endRound(state, emit);
  const order = checkOrder(state, action);
  if (typeof order !== "function") return order;
  return (emit) => {
    order(emit);
    settle(state, emit);
  };
}

export const battleRules: Rules<BattleSetup, BattleState, BattleAction, BattleEvent> = {
  start: startBattle,
  actions,
  ...checkedBy(check),
  view: (state) => stateFrom(state, unknownLuck()),
  viewEvent: (_state, event) => event,
  outcome: (state) => state.outcome,
  turns: (state) => state.round,
  clone: cloneBattle,
  reseed(state, seed) {
    state.random = createRandom(seed);
  },
  serialize: serializeBattle,
  restore: restoreBattle,
  parseAction: (json) => battleActionSchema.parse(json),
};
