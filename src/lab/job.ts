import type { Role } from "../army/units.ts";
import type { Skirmish } from "../battle/skirmish.ts";
import type {
  BattleBot,
  BattleBotName,
  BotName,
  CampaignBot,
  CampaignBotName,
  PurgeBotName,
  PuzzleBot,
} from "../bots/by-name.ts";
import type { System } from "../bots/campaign/greedy-bot.ts";
import type { CampaignContent } from "../campaign/content.ts";
import type { CampaignOptions } from "../campaign/setup.ts";
import type { Pack } from "../content/pack.ts";
import type { Level } from "../puzzle/level.ts";
import type { Player } from "./players/player.ts";

/** A `Pack` will do as the `content` of any job. */
export interface PuzzleJob extends Player<BotName, PuzzleBot> {
  readonly kind: "puzzle";
  readonly content: Pick<CampaignContent, "spreaders">;
  readonly level: Level;
  readonly seed: number;
  /** Also count the cells that spreaders reach, which is slower. */
  readonly heatMap?: boolean;
  /** Also play each seed at random, to tell what skill is worth. */
  readonly againstRandom?: boolean;
}

export interface BattleJob extends Player<BattleBotName, BattleBot> {
  readonly kind: "battle";
  readonly content: Pick<CampaignContent, "army" | "battle">;
  readonly skirmish: Partial<Skirmish>;
  readonly seed: number;
}

/** Purges by themselves: a new board for each run, and no modifiers. */
export interface PurgeJob extends Player<PurgeBotName, PuzzleBot> {
  readonly kind: "purge";
  readonly content: Pick<CampaignContent, "army" | "campaign" | "spreaders">;
  readonly intensity: number;
  /** The faction's kind. Left out, the recipe's. */
  readonly spreader?: string | undefined;
  /** The role of each squad, and the level of all. */
  readonly team: readonly Role[];
  readonly level: number;
  readonly seed: number;
}

export interface CampaignJob extends Player<CampaignBotName, CampaignBot> {
  readonly kind: "campaign";
  readonly content: CampaignContent;
  readonly options: Partial<CampaignOptions>;
  /** A system that the greedy bot leaves alone, to show what it is worth. */
  readonly without?: System;
  /** Ids of the units, spells, perks, relics and commanders that the greedy bot goes for. */
  readonly favour?: readonly string[];
  readonly seed: number;
}

export interface SpawnsJob {
  readonly kind: "spawns";
  readonly content: Pick<CampaignContent, "battle">;
  /** A `wave_id`. */
  readonly wave: string;
  /** Whose mobs are drawn. Left out, the default faction's. */
  readonly faction?: string;
  readonly seed: number;
}

/** Without the levels and the rest that no campaign needs, and that would be copied to a worker with every task. */
export function campaignContentOf(pack: Pack): CampaignContent {
  const { levels: _levels, ids: _ids, hash: _hash, sources: _sources, ...content } = pack;
  return content;
}

export type GameJob = PuzzleJob | BattleJob | PurgeJob | CampaignJob;

/** What to play. With a bot given by name it is plain data, which can be posted to a worker. */
export type Job = GameJob | SpawnsJob;

/** Run numbers from `from` up to, but without, `to`. A run depends only on its job and its number. */
export interface Runs {
  readonly from: number;
  readonly to: number;
}
