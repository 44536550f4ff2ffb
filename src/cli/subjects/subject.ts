import type { Option } from "commander";
import type { Pack } from "../../content/pack.ts";
import { didYouMean, listed, quoted } from "../../content/wording.ts";
import type { Kind } from "../../lab/figures.ts";
import type { Job } from "../../lab/job.ts";
import { Failure } from "../failure.ts";

export interface NamedJob {
  readonly name: string;
  readonly job: Job;
}

/** A kind of content that `simulate` and `compare` measure. */
export interface Subject<Options> {
  readonly kind: Kind;
  readonly summary: string;
  readonly defaultRuns: number;
  readonly examples: readonly string[];
  /** The options that say what is played and by whom. `--set` can sweep any that takes a value. */
  options(): Option[];
  /** A name leaves out the `swept` options, which have columns of their own. */
  jobs(pack: Pack, options: Options & { seed: number }, swept: readonly string[]): NamedJob[];
}

/** The pack's own spelling of a name that was typed in any letter case. */
export function nameAmong(names: readonly string[], typed: string, what: string): string {
  const name = names.includes(typed)
    ? typed
    : names.find((other) => other.toLowerCase() === typed.toLowerCase());
  if (name !== undefined) return name;
  if (names.length === 0) throw new Failure(`This pack has no ${what} to choose.`, 2);
  const choices = listed(names.map(quoted), "or");
  throw new Failure(`There is no ${what} ${quoted(typed)}. Choose ${choices}.${didYouMean(typed, names)}`, 2);
}

/** Joins the parts of a name, each given under the option that it tells of. */
export function nameFrom(
  parts: Record<string, string | undefined | false>,
  swept: readonly string[],
): string {
  return Object.entries(parts)
    .flatMap(([option, words]) => (words && !swept.includes(option) ? words : []))
    .join(", ");
}
