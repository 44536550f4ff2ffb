import { counted } from "../../core/words.ts";
import type { ComparisonReport, Difference } from "../comparison.ts";
import { formatPercent, formatPoints } from "./format.ts";
import { type Page, tabulate } from "./page.ts";

const SUBJECTS = { puzzle: "Level", battle: "Battle", campaign: "Campaign", spawns: "Wave and mobs" };

export function comparisonPage({ kind, seed, bot, a, b, results }: ComparisonReport): Page {
  const [more, less] = kind === "spawns" ? ["commoner in B", "rarer in B"] : ["B is easier", "B is harder"];
  const verdict = ({ interval: [low, high] }: Difference) => {
    if (low > 0) return more;
    return high < 0 ? less : "no clear change";
  };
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
          ["Verdict", "text", verdict],
        ],
        { charts: [{ type: "differences", differences: results }] },
      ),
    ],
  };
}
