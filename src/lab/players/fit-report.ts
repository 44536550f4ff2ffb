import { counted } from "../../core/words.ts";
import { type Page, tabulate } from "../report/page.ts";
import type { FlatRecord } from "../report/records.ts";
import { textBar } from "../report/text-charts.ts";
import type { SkillFit } from "./fit-skill.ts";

const WIDEST_INTERVAL = 0.5;

type NamedFit = SkillFit & { readonly name: string };

/** What `fit-skill --json` prints: the fit of all replays together, and that of each. */
export interface FitReport extends SkillFit {
  readonly results: readonly NamedFit[];
}

function rowsOf({ results, ...all }: FitReport): readonly NamedFit[] {
  return results.length > 1 ? [...results, { name: "All together", ...all }] : results;
}

export function fitRecords(report: FitReport): FlatRecord[] {
  return rowsOf(report).map(({ name, choices, skill, interval: [low, high] }) =>
    Object.entries({ name, choices, skill, low, high }),
  );
}

function adviceOn({ skill, interval: [low, high] }: SkillFit): string {
  return high - low > WIDEST_INTERVAL
    ? "These choices are too few to tell a skill. Add more replays."
    : `To have bots play like this, add --skill ${skill} to simulate or compare.`;
}

export function fitPage(report: FitReport): Page {
  const rows = rowsOf(report);
  const table = tabulate(
    rows,
    [
      ["Replay", "text", ({ name }) => name],
      ["Choices", "number", ({ choices }) => `${choices}`],
      ["Skill", "number", ({ skill }) => skill?.toFixed(2) ?? "–"],
      ["95% interval", "number", ({ interval }) => interval.map((end) => end.toFixed(2)).join("–")],
      ["", "sketch", ({ skill }) => textBar(skill ?? 0)],
    ],
    { notes: [adviceOn(report)] },
  );
  return {
    title: "Skill",
    subtitle: `fitted to ${counted(report.results.length, "replay")}`,
    sections: [table],
  };
}
