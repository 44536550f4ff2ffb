import { required } from "../core/required.ts";
import { counted } from "../core/words.ts";
import type { WorldOptions, WorldSetup } from "../overworld/setup.ts";
import type { CampaignContent } from "./content.ts";

export function isSameName(first: string, second: string | undefined): boolean {
  return first.toLowerCase() === second?.toLowerCase();
}

/** The name of the difficulty that the ladder stands on. */
export function ladderDifficulty({ ladder, overworld }: CampaignContent): string {
  const names = overworld.difficulty.difficulties.map(({ name }) => name);
  return names.find((name) => isSameName(name, ladder.difficulty)) ?? required(names.at(-1), "difficulty");
}

/** What the option `ladder` makes of a world. Throws a `RangeError` for a step or difficulty that does not fit. */
export function onLadder(
  content: CampaignContent,
  { ladder: step, difficulty: chosen }: { ladder?: number | undefined; difficulty?: string | undefined },
): Pick<WorldOptions, "difficulty" | "hardships"> {
  if (step === undefined) return {};
  const { steps } = content.ladder;
  const difficulty = ladderDifficulty(content);
  if (step > steps.length)
    throw new RangeError(`There is no step ${step}: the ladder has ${counted(steps.length, "step")}.`);
  if (chosen !== undefined && !isSameName(difficulty, chosen))
    throw new RangeError(`The ladder is played on ${difficulty}, not on ${chosen}.`);
  return { difficulty, hardships: steps.slice(0, step) };
}

/** 0 on the ladder's difficulty with no hardship. None on any other difficulty. */
export function stepOf(content: CampaignContent, { difficulty, hardships }: WorldSetup): number | undefined {
  return difficulty.name === ladderDifficulty(content) ? hardships.length : undefined;
}
