import type { BattleAction } from "../../battle/actions.ts";
import type { BattleState } from "../../battle/state.ts";
import type { CampaignAction, CampaignState } from "../../campaign/rules.ts";
import type { PuzzleAction } from "../../puzzle/actions.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import type { Bot } from "../bot.ts";

/** Leaves the map to one bot, and hands each battle and purge to another. */
export function fightingWith(
  onMap: Bot<CampaignState, CampaignAction>,
  inBattle: Bot<BattleState, BattleAction>,
  inPurge: Bot<PuzzleState, PuzzleAction>,
): Bot<CampaignState, CampaignAction> {
  return (state, random) => {
    const { encounter } = state;
    if (!encounter) return onMap(state, random);
    return encounter.kind === "battle"
      ? { type: "battle", action: inBattle(encounter.state, random) }
      : { type: "purge", action: inPurge(encounter.state, random) };
  };
}
