import { counted } from "../../../core/words.ts";
import { describeMobs } from "../../mob-list.ts";
import { labelOf, type Result } from "../../simulation.ts";
import { wilson } from "../../statistics.ts";
import { formatInterval, formatPercent } from "../format.ts";
import { type Section, tabulate } from "../page.ts";
import { textBar } from "../text-charts.ts";

const LISTS_SHOWN = 20;

export function spawnSection(wave: Result<"spawns">): Section {
  const shown = wave.lists.slice(0, LISTS_SHOWN);
  const rest = wave.lists.slice(LISTS_SHOWN);
  return tabulate(
    shown,
    [
      ["Share", "number", ({ share }) => formatPercent(share)],
      ["95% interval", "number", ({ runs }) => formatInterval(wilson(runs, wave.runs))],
      ["", "sketch", ({ share }) => textBar(share)],
      ["Mobs", "text", ({ mobs }) => describeMobs(mobs)],
    ],
    {
      title: labelOf(wave),
      charts: [
        { type: "shares", shares: shown.map(({ mobs, share }) => ({ label: describeMobs(mobs), share })) },
      ],
      notes:
        rest.length > 0 ? [`And ${counted(rest.length, "rarer list")}, which --json and --csv give.`] : [],
    },
  );
}
