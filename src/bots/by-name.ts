import type { BattleAction } from "../battle/actions.ts";
import { battleRules } from "../battle/rules.ts";
import type { BattleState } from "../battle/state.ts";
import { type CampaignAction, type CampaignState, campaignRules } from "../campaign/rules.ts";
import type { PuzzleAction } from "../puzzle/actions.ts";
import { anyMove } from "../puzzle/listing.ts";
import { puzzleRules } from "../puzzle/rules.ts";
import type { PuzzleState } from "../puzzle/state.ts";
import { battleCandidates } from "./battle/candidates.ts";
import { greedyBattleBot, greedyBotWith } from "./battle/greedy-bot.ts";
import { CAREFUL, PLAIN } from "./battle/temper.ts";
import { battleValue } from "./battle/value.ts";
import type { Bot } from "./bot.ts";
import { idleCampaignBot, peaceCampaignBot, recklessCampaignBot } from "./campaign/bots.ts";
import { fightingWith } from "./campaign/fighting-with.ts";
import { greedyCampaignBot } from "./campaign/greedy-bot.ts";
import { boosterBot } from "./puzzle/booster-bot.ts";
import { greedyPuzzleBot } from "./puzzle/greedy-bot.ts";
import { powerActions } from "./puzzle/powers.ts";
import { puzzleValue } from "./puzzle/value.ts";
import { randomBot } from "./random-bot.ts";
import { searchBot } from "./search-bot.ts";

export const BOT_NAMES = ["random", "greedy", "search"] as const;
export const PURGE_BOT_NAMES = [...BOT_NAMES, "boosters"] as const;
export const BATTLE_BOT_NAMES = [...BOT_NAMES, "ignores-nests"] as const;
export const CAMPAIGN_BOT_NAMES = ["idle", "random", "reckless", "peace", "greedy", "search"] as const;

export type BotName = (typeof BOT_NAMES)[number];
export type PurgeBotName = (typeof PURGE_BOT_NAMES)[number];
export type BattleBotName = (typeof BATTLE_BOT_NAMES)[number];
export type CampaignBotName = (typeof CAMPAIGN_BOT_NAMES)[number];

export type PuzzleBot = Bot<PuzzleState, PuzzleAction>;
export type BattleBot = Bot<BattleState, BattleAction>;
export type CampaignBot = Bot<CampaignState, CampaignAction>;

export const PUZZLE_BOTS: Readonly<Record<BotName, PuzzleBot>> = {
  random: anyMove,
  greedy: greedyPuzzleBot,
  search: searchBot(
    { ...puzzleRules, actions: (state) => [...puzzleRules.actions(state), ...powerActions(state)] },
    { playouts: 48, horizon: 3, value: puzzleValue, rollout: greedyPuzzleBot },
  ),
};

export const PURGE_BOTS: Readonly<Record<PurgeBotName, PuzzleBot>> = { ...PUZZLE_BOTS, boosters: boosterBot };

export const BATTLE_BOTS: Readonly<Record<BattleBotName, BattleBot>> = {
  random: randomBot(battleRules),
  greedy: greedyBattleBot,
  search: searchBot(battleRules, {
    playouts: 32,
    width: 7,
    horizon: 6,
    value: battleValue,
    rollout: greedyBotWith(CAREFUL),
    candidates: battleCandidates,
  }),
  "ignores-nests": greedyBotWith({ ...PLAIN, ignoresNests: true }),
};

export const CAMPAIGN_BOTS: Readonly<Record<CampaignBotName, CampaignBot>> = {
  idle: idleCampaignBot,
  random: randomBot(campaignRules),
  reckless: recklessCampaignBot,
  peace: peaceCampaignBot,
  greedy: greedyCampaignBot(),
  search: fightingWith(greedyCampaignBot(), BATTLE_BOTS.search, PUZZLE_BOTS.search),
};
