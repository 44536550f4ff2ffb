import { InvalidArgumentError, Option } from "commander";
import { listed } from "../../content/wording.ts";
import { hashJson } from "../../core/hash.ts";
import type { BotFile, Player } from "../../lab/players/player.ts";
import { oneOf, parseShare } from "../arguments.ts";
import { Failure } from "../failure.ts";
import { readText } from "../read-text.ts";

export interface PlayerOptions<Name extends string> {
  readonly bot: Name | Pick<BotFile, "file">;
  readonly skill?: number;
}

function parseBot<Name extends string>(names: readonly Name[], text: string): PlayerOptions<Name>["bot"] {
  return /[./\\]/.test(text) ? { file: text } : oneOf(names)(text);
}

/** A share would read 5 as 5%, where someone may mean five out of ten. */
function parseSkill(text: string): number {
  if (/^\s*(0?\.\d+|0|1(\.0+)?|(100|\d\d?(\.\d+)?)\s*%)\s*$/.test(text)) return parseShare(text);
  throw new InvalidArgumentError("Give a number from 0, for random play, to 1, for the greedy bot.");
}

export function playerOptions(names: readonly string[]): Option[] {
  return [
    new Option("--bot <name>", listed([...names, "a file such as ./mine.js"], "or"))
      .argParser((text) => parseBot(names, text))
      .default("greedy", "greedy"),
    new Option("--skill <0..1>", "from random play to the greedy bot (default: 1)").argParser(parseSkill),
  ];
}

/** The fields of a job that say who plays it. */
export function playerOf<Name extends string>({ bot, skill }: PlayerOptions<Name>): Player<Name, never> {
  if (skill !== undefined && bot !== "greedy") {
    throw new Failure("--skill weakens the greedy bot, so it goes with no other --bot.", 2);
  }
  if (typeof bot !== "string") return { bot: { file: bot.file, hash: hashJson(readText(bot.file)) } };
  return skill === undefined ? { bot } : { bot, skill };
}
