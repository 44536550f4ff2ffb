import { createRandom, unknownLuck } from "../core/random.ts";
import type { Rules } from "../core/rules.ts";
import { type BattleAction, type BattleRejection, battleActionSchema } from "./actions.ts";
import { breakCamp, buy, campOffers } from "./camp.ts";
import { movesOf, orderAttack, orderMove, victimsOf } from "./combat/orders.ts";
import { castsOf, orderCast } from "./combat/spells.ts";
import type { BattleEvent, Tell } from "./events.ts";
import { isStanding } from "./fighter.ts";
import { RETREATED } from "./result.ts";
import { endRound, finish, settle } from "./round.ts";
import { restoreBattle, serializeBattle } from "./save.ts";
import type { BattleSetup } from "./setup.ts";
import { startBattle } from "./start.ts";
import { type BattleState, cloneBattle } from "./state.ts";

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
  for (const spell of state.setup.spells) listed.push(...castsOf(state, spell));
  listed.push({ type: "end_round" });
  return listed;
}

function playInCamp(state: BattleState, action: BattleAction, emit: Tell): BattleRejection | undefined {
  switch (action.type) {
    case "heal":
    case "train":
    case "repair":
    case "restore_mana":
      return buy(state, action, emit);
    case "break_camp":
      breakCamp(state, emit);
      return undefined;
    default:
      return { reason: "in_camp", message: "Break camp first." };
  }
}

function giveOrder(state: BattleState, action: BattleAction, emit: Tell): BattleRejection | undefined {
  switch (action.type) {
    case "move":
      return orderMove(state, action, emit);
    case "attack":
      return orderAttack(state, action, emit);
    case "cast":
      return orderCast(state, action, emit);
    default:
      return {
        reason: "not_in_camp",
        message: "That can be done only in camp, between the waves of a siege.",
      };
  }
}

function play(state: BattleState, action: BattleAction, emit?: Tell): BattleRejection | undefined {
  if (state.outcome) return { reason: "over", message: "The battle is over." };
  if (action.type === "retreat") finish(state, false, RETREATED, emit);
  else if (state.inCamp) return playInCamp(state, action, emit);
  else if (action.type === "end_round") endRound(state, emit);
  else {
    const rejection = giveOrder(state, action, emit);
    if (rejection) return rejection;
    settle(state, emit);
  }
  return undefined;
}

export const battleRules: Rules<BattleSetup, BattleState, BattleAction, BattleEvent> = {
  start: startBattle,
  actions,
  play,
  refusal: (state, action) => play(cloneBattle(state), action),
  view: (state) => ({ ...state, random: unknownLuck() }),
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
