import type { BattleAction } from "../../battle/actions.ts";
import { victimsOf } from "../../battle/combat/orders.ts";
import { battleRules } from "../../battle/rules.ts";
import type { BattleState } from "../../battle/state.ts";
import { greedyBattleBot } from "../battle/greedy-bot.ts";
import { battleValue } from "../battle/value.ts";
import type { Judge } from "./skilled-bot.ts";

/**
 * A mob in reach is hard to miss, and a spell easy to forget. All are high beside a puzzle's, because a round
 * takes several orders and one blunder among them can lose the battle.
 */
const CONSPICUOUSNESS: Partial<Record<BattleAction["type"], number>> = { attack: 24, cast: 2 };
const USUAL = 6;

/** A move is worth the best attack that it opens. */
function valueAfter(state: BattleState, action: BattleAction): number {
  // Ending a round or a camp gains nothing in itself: it is the best choice once all that was seen does harm.
  if (action.type === "end_round" || action.type === "break_camp") return battleValue(state);
  const after = battleRules.clone(state);
  battleRules.play(after, action);
  const mover = action.type === "move" && after.squads.find(({ id }) => id === action.squad);
  const attacks = mover
    ? victimsOf(after, mover).map(({ tile }) =>
        valueAfter(after, { type: "attack", squad: mover.id, at: tile.point }),
      )
    : [];
  return Math.max(battleValue(after), ...attacks);
}

export const judgeBattle: Judge<BattleState, BattleAction> = (state, random) => ({
  favourite: greedyBattleBot(state, random),
  worth: (action) => valueAfter(state, action),
  conspicuousness: ({ type }) => CONSPICUOUSNESS[type] ?? USUAL,
});
