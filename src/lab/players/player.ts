import type { Bot } from "../../bots/bot.ts";
import type { ListingRules } from "../../bots/random-bot.ts";
import { type Judge, skilledBot } from "../../bots/skill/skilled-bot.ts";

/** A bot in a module, as it is posted to a worker. The command loads it there, before the job is run. */
export interface BotFile {
  readonly file: string;
  /** Of the file's text, so that shards played by different bots do not merge. */
  readonly hash: string;
}

/** Who plays a job. */
export interface Player<Name extends string, OwnBot> {
  readonly bot: Name | OwnBot | BotFile;
  /** Weakens the greedy bot: from 0, which is random play, to 1. */
  readonly skill?: number;
}

interface Players<Name extends string, State, Action> {
  readonly rules: ListingRules<State, Action>;
  readonly bots: Readonly<Record<Name, Bot<State, Action>>>;
  readonly judge: Judge<State, Action>;
}

export function botFor<Name extends string, State, Action>(
  { bot, skill }: Player<Name, Bot<State, Action>>,
  { rules, bots, judge }: Players<Name, State, Action>,
): Bot<State, Action> {
  if (skill !== undefined) {
    if (bot !== "greedy") throw new RangeError("Only the greedy bot takes a skill.");
    return skilledBot(rules, judge, skill);
  }
  if (typeof bot === "string") return bots[bot];
  if (typeof bot === "function") return bot;
  throw new RangeError(`Import ${bot.file}, and give the job its function.`);
}
