import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { recordsToCsv } from "../../src/cli/output/csv.ts";
import { pageToText } from "../../src/cli/output/page-text.ts";
import { judgePairs } from "../../src/lab/comparison.ts";
import type { Kind } from "../../src/lab/figures.ts";
import { formatMobList } from "../../src/lab/mob-list.ts";
import { comparisonPage } from "../../src/lab/report/comparison-page.ts";
import { pageToHtml } from "../../src/lab/report/html.ts";
import type { Page } from "../../src/lab/report/page.ts";
import { comparisonRecords, simulationRecords } from "../../src/lab/report/records.ts";
import { simulationPage } from "../../src/lab/report/simulation-page.ts";
import { reportSimulation } from "../../src/lab/simulation.ts";
import { addToSeries, addToTable, emptyTally, type Tally } from "../../src/lab/tally.ts";

const NAME = '=1+1"><script>alert(1)</script><img src=x>&lt;\u001b[2J\n';

function tallyOf(wins: number, name = "imp"): Tally {
  const tally = { ...emptyTally(), runs: 200, wins };
  addToSeries(tally, "turns", 2, 200);
  if (wins < 200) addToTable(tally, "losses", "out of moves", 200 - wins);
  for (const table of ["damageByMob", "spawnsByMob", "intents"] as const) addToTable(tally, table, name, 100);
  addToTable(tally, "lists", formatMobList([name]), 200);
  if (name === "imp") return tally;
  for (const turn of [0, 1, 2]) {
    addToSeries(tally, "spreadersByMove", turn, 200 * turn);
    addToSeries(tally, "doomByTurn", turn, 2000 * turn);
  }
  return tally;
}

function reportOf(kind: Kind) {
  const measurements = [NAME, `${NAME}2`].map((name) => ({
    heading: { name, bot: "greedy", set: { [NAME]: NAME } },
    tally: tallyOf(50, NAME),
  }));
  return reportSimulation({ kind, seed: 1, measurements });
}

const comparison = {
  kind: "puzzle",
  seed: 1,
  a: NAME,
  b: NAME,
  verdict: "harder",
  missing: [],
  added: [],
  results: judgePairs("puzzle", [{ name: NAME, tally: { a: tallyOf(100), b: tallyOf(50), bothWon: 50 } }]),
} as const;

const KINDS = ["puzzle", "battle", "campaign", "spawns"] as const;
const PAGES: [string, Page][] = [
  ...KINDS.map((kind): [string, Page] => [kind, simulationPage(reportOf(kind))]),
  ["comparison", comparisonPage(comparison)],
];

test.each(PAGES)("a %s report has charts, stands alone, and keeps names as text", (_, page) => {
  const html = pageToHtml(page, parseHTML("<html></html>").document);
  const { document } = parseHTML(html);
  expect(document.querySelectorAll("svg").length).toBeGreaterThan(0);
  expect(document.querySelectorAll("script, img, link, [src], [href]")).toHaveLength(0);
  expect(document.querySelector("td:not(.number)")?.textContent).toBe(NAME);
  expect(html).not.toContain("NaN");
});

test.each(PAGES)("a %s table lets no control character reach the terminal", (_, page) => {
  const text = pageToText(page);
  expect(text).toContain("\\u001b[2J\\u000a");
  expect(text.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test.each(KINDS)("no cell of a %s CSV is a formula", (kind) => {
  const csv = recordsToCsv(simulationRecords(reportOf(kind)));
  expect(csv).toContain(`\n"'=1+1""><script>`);
  expect(csv).not.toMatch(/(^|,)"?=/m);
});

test("a negative number in a CSV stays a number", () => {
  expect(recordsToCsv(comparisonRecords(comparison))).toContain(",200,0.5,0.25,-0.25,");
});

test("a folder's table points out the spike, and the level where skill makes no difference", () => {
  const measurements = [
    [200, 200],
    [170, 80],
    [60, 2],
    [150, 50],
  ].map(([wins = 0, random = 0], index) => ({
    heading: { name: `level_${index + 1}`, bot: "greedy" },
    tally: tallyOf(wins),
    baseline: tallyOf(random),
  }));
  expect(
    pageToText(simulationPage(reportSimulation({ kind: "puzzle", seed: 1, measurements }))),
  ).toMatchInlineSnapshot(`
    "Puzzles: greedy bot, 200 runs each, seed 1

    Level    Win rate  95% interval              Random      Moves  To spare  Note      Lost by
    level_1    100.0%   98.1–100.0%  ██████████  100.0%  2 (n=200)         –  no skill
    level_2     85.0%    79.4–89.3%  █████████·   40.0%  2 (n=200)         –            out of moves 15.0%
    level_3     30.0%    24.1–36.7%  ███·······    1.0%  2 (n=200)         –  spike     out of moves 70.0%
    level_4     75.0%    68.6–80.5%  ████████··   25.0%  2 (n=200)         –            out of moves 25.0%

    Spike: level_3 is won 30.0% of the time, the levels around it 85.0%.
    Skill makes no difference (under 10 points over random play): level_1."
  `);
});
