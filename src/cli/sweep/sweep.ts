import { InvalidArgumentError } from "commander";
import { quoted } from "../../content/wording.ts";
import type { Settings } from "../../lab/simulation.ts";

const MAX_COMBINATIONS = 1000;

export interface Sweep {
  readonly key: string;
  readonly values: readonly string[];
}

/** Reads one `--set key=a,b,c`. A comma inside a list or quotes belongs to the value. */
export function collectSweep(text: string, earlier: readonly Sweep[] = []): Sweep[] {
  const [, key = "", list = ""] = /^\s*([^=]*?)\s*=(.*)$/s.exec(text) ?? [];
  const values = list.match(/(?:\[[^\]]*\]|"[^"]*"|[^,])+/g)?.map((value) => value.trim()) ?? [];
  if (key === "" || values.length === 0)
    throw new InvalidArgumentError("Give key=a,b,c, such as max_moves=15,20,25.");
  if (earlier.some((sweep) => sweep.key === key)) {
    throw new InvalidArgumentError(`${quoted(key)} is set twice. List all its values once, with commas.`);
  }
  const sweeps = [...earlier, { key, values: [...new Set(values)] }];
  if (sweeps.reduce((count, sweep) => count * sweep.values.length, 1) <= MAX_COMBINATIONS) return sweeps;
  throw new InvalidArgumentError(`That makes more than ${MAX_COMBINATIONS} combinations.`);
}

/** Every combination of values, the last key changing fastest. With no sweep there is one, which is empty. */
export function combinations([first, ...rest]: readonly Sweep[]): Settings[] {
  if (!first) return [{}];
  return first.values.flatMap((value) =>
    combinations(rest).map((others) => ({ [first.key]: value, ...others })),
  );
}
