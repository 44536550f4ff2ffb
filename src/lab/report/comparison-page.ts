import { counted } from "../../core/words.ts";
import type { ComparisonReport, Verdict } from "../comparison.ts";
import { formatPercent, formatPoints } from "./format.ts";
import { type Page, tabulate } from "./page.ts";

const SUBJECTS = {
  puzzle: "Level",
  battle: "Battle",
  purge: "Purge",
  campaign: "Campaign",
  spawns: "Wave and mobs",
};

const VERDICTS: Record<Verdict, string> = {
  easier: "B is easier",
  harder: "B is harder",
  commoner: "commoner in B",
  rarer: "rarer in B",
  no_clear_change: "no clear change",
};

export function comparisonPage({ kind, seed, bot, a, b, results }: ComparisonReport): Page {
  const doubted = results.some(
    ({ verdict, interval: [low, high] }) => verdict === "no_clear_change" && (low > 0 || high < 0),
  );
  const notes = doubted
    ? [
        `Among ${results.length} results, an interval that only just misses 0 may be chance. More runs would tell.`,
      ]
    : [];
  const runs = `${counted(results[0]?.runs ?? 0, "run")} each`;
  return {
    title: `${a} (A) against ${b} (B)`,
    subtitle: [...(bot ? [`${bot} bot`] : []), runs, `seed ${seed}`].join(", "),
    sections: [
      tabulate(
        results,
        [
          [SUBJECTS[kind], "text", ({ name }) => name],
          ["A", "number", (result) => formatPercent(result.a)],
          ["B", "number", (result) => formatPercent(result.b)],
          ["B − A", "number", ({ difference }) => formatPoints(difference)],
          ["95% interval", "number", ({ interval }) => interval.map(formatPoints).join(" to ")],
          ["Verdict", "text", ({ verdict }) => VERDICTS[verdict]],
        ],
        { notes, charts: [{ type: "differences", differences: results }] },
      ),
    ],
  };
}
