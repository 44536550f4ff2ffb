import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { didYouMean, listed } from "../content/wording.ts";
import type { Size } from "../core/grid.ts";
import { MAX_SHARDS, type Part } from "../lab/shards.ts";
import type { Interval } from "../lab/statistics.ts";
import { Failure } from "./failure.ts";

const MAX_SEED = 0xffff_ffff;
const MAX_RUNS = 1_000_000_000;
const MAX_WORKERS = 256;

/** A shell variable that is not set gives an empty argument, which as a path would mean the current folder. */
export function refuseEmptyArguments(_program: Command, command: Command): void {
  const isEmpty = (value: unknown) =>
    [value].flat().some((part) => typeof part === "string" && part.trim() === "");
  const option = command.options.find((each) => isEmpty(command.getOptionValue(each.attributeName())));
  if (option) throw new Failure(`The value of ${option.long} is empty.`, 2);
  const argument = command.registeredArguments.find((_, index) => isEmpty(command.processedArgs[index]));
  if (argument) throw new Failure(`The argument <${argument.name()}> is empty.`, 2);
}

export function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= lowest && value <= highest) return value;
    throw new InvalidArgumentError(`Give a whole number from ${lowest} to ${highest}.`);
  };
}

/** In any letter case. */
export function oneOf<Choice extends string>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((other) => other.toLowerCase() === text.trim().toLowerCase());
    if (choice !== undefined) return choice;
    throw new InvalidArgumentError(`Choose ${listed(choices, "or")}.${didYouMean(text, choices)}`);
  };
}

/** "0.6", "60%" and "60" are the same; text that is none of these gives NaN. */
function toShare(text: string): number {
  const [, digits, percent] = /^\s*(\d+|\d*\.\d+)\s*(%?)\s*$/.exec(text) ?? [];
  // Moving the point in the text keeps 57.3% equal to 0.573, which dividing by 100 does not.
  return Number(percent || Number(digits) > 1 ? `${digits}e-2` : digits);
}

export function parseShare(text: string): number {
  const share = toShare(text);
  if (share <= 1) return share;
  throw new InvalidArgumentError("Give a share from 0 to 1, such as 0.6, or a percentage, such as 60%.");
}

export function parseShareRange(text: string): Interval {
  const ends = text.split("..");
  const [low, high] = [toShare(ends[0] || "0"), toShare(ends[1] || "1")];
  if (ends.length === 2 && low <= high && high <= 1) return [low, high];
  throw new InvalidArgumentError("Give the lowest and then the highest win rate, as 0.4..0.6 or 40%..60%.");
}

export function parsePart(text: string): Part {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MAX_SHARDS) return { index, count };
  throw new InvalidArgumentError(
    `Give I/N, such as 2/4: I runs from 1 to N, and N is at most ${MAX_SHARDS}.`,
  );
}

export function parseSize(text: string): Size {
  const [width, height] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (width !== undefined && height !== undefined) return { width, height };
  throw new InvalidArgumentError("Give a width and a height, as 100x80.");
}

export function seedOption(): Option {
  return new Option("--seed <n>", "the same seed gives the same output")
    .argParser(wholeNumber(0, MAX_SEED))
    .default(1);
}

export function runsOption(description: string, runs?: number): Option {
  return new Option("--runs <n>", description).argParser(wholeNumber(1, MAX_RUNS)).default(runs);
}

export function workersOption(): Option {
  return new Option("--workers <n>", "threads to use, which never changes the output")
    .argParser(wholeNumber(1, MAX_WORKERS))
    .default(availableParallelism(), "one a core");
}
