/**
 * Players that see only what a person can see. A bot is a function from a state to an action, so one of
 * your own works wherever these do.
 *
 * ```ts
 * playOut(puzzleRules, state, PUZZLE_BOTS.greedy, createRandom(1, "bot"));
 * ```
 */
export { createRandom, drawSeed, pick, type Random } from "../core/random.ts";
export { hashState, type Outcome, preview, type Rules } from "../core/rules.ts";
export { battleValue } from "./battle/value.ts";
export { type Bot, type PlayOutOptions, playOut } from "./bot.ts";
export {
  BATTLE_BOTS,
  type BattleBot,
  CAMPAIGN_BOTS,
  type CampaignBot,
  PUZZLE_BOTS,
  type PuzzleBot,
} from "./by-name.ts";
export { chooseForArmy } from "./campaign/choosing.ts";
export { encounterBot } from "./campaign/encounter-bot.ts";
export { type Forecast, type ForecastOptions, forecast } from "./campaign/forecast.ts";
export { greedyCampaignBot } from "./campaign/greedy-bot.ts";
export { puzzleValue } from "./puzzle/value.ts";
export { randomBot } from "./random-bot.ts";
export { type SearchOptions, searchBot } from "./search-bot.ts";
export { judgeBattle } from "./skill/judge-battle.ts";
export { judgeCampaign } from "./skill/judge-campaign.ts";
export { judgePuzzle } from "./skill/judge-puzzle.ts";
export { type Judge, type Judgement, skilledBot } from "./skill/skilled-bot.ts";
