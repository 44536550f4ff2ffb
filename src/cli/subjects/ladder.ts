import { Option } from "commander";
import type { CampaignContent } from "../../campaign/content.ts";
import { onLadder } from "../../campaign/ladder.ts";
import { MOST_STEPS } from "../../campaign/ladder-file.ts";
import { wholeNumber } from "../arguments.ts";
import { Failure } from "../failure.ts";

export function ladderOption(): Option {
  return new Option(
    "--ladder <step>",
    "a step of the ladder, on its difficulty; 0 has no hardship",
  ).argParser(wholeNumber(0, MOST_STEPS));
}

/** The difficulty that `--ladder` sets, else the one that was typed. */
export function difficultyAsked(
  content: CampaignContent,
  options: Parameters<typeof onLadder>[1],
): string | undefined {
  try {
    return onLadder(content, options).difficulty ?? options.difficulty;
  } catch (cause) {
    throw cause instanceof RangeError ? new Failure(cause.message, 2) : cause;
  }
}
