import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Pack } from "../../src/content/pack.ts";
import {
  nextReward,
  PROGRESS_FORMAT,
  type Progress,
  rewardsBetween,
  starsEarned,
  stockOf,
  winOf,
  withSpent,
  withWin,
} from "../../src/history/progress.ts";
import { formatStored, parseStored } from "../../src/history/stored-format.ts";
import { frontierOf, levelAfter, stopsOf } from "../../src/history/trail-stops.ts";
import { hasOwnLevels, isOnTrail, trailOf, withTrail } from "../../src/history/which-trail.ts";
import { BOOSTERS } from "../../src/puzzle/actions.ts";
import { basePack, packWith } from "../support/packs.ts";

const NONE: Progress = { trails: [] };
const VERSION_1 = readFileSync(new URL("fixtures/progress-v1.json", import.meta.url), "utf8");

const pond = { title: "The Pond", max_moves: 12, layout: ["X000X", "00000", "00000", "00000"] };
const hill = { title: "The Hill", max_moves: 18, layout: ["00000", "00U00", "00000", "00000"] };
const ownPack = packWith({ "levels/a.json": pond, "levels/b.json": hill });

function won(progress: Progress, pack: Pack, level: string, stars: number, score = 1000): Progress {
  return withTrail(progress, withWin(trailOf(progress, pack), { level, stars, score }));
}

function starsIn(progress: Progress, pack: Pack): number {
  return starsEarned(trailOf(progress, pack));
}

describe("a version 1 file", () => {
  test("opens with the stars and boosters of each trail", () => {
    const opened = parseStored(PROGRESS_FORMAT, VERSION_1);
    if (opened.refused) throw new Error(opened.message);
    const base = trailOf(opened.value, basePack);

    expect(winOf(base, "level_02")).toEqual({ level: "level_02", stars: 2, score: 9100 });
    expect(starsEarned(base)).toBe(11);
    expect(BOOSTERS.map((booster) => stockOf(base, booster))).toEqual([0, 0, 1]);
    expect(trailOf(opened.value, ownPack).wins).toEqual([{ level: "b", stars: 3, score: 2400 }]);
  });

  test("is refused, with the cause, when it holds four stars", () => {
    expect(parseStored(PROGRESS_FORMAT, VERSION_1.replace('"stars": 2', '"stars": 4'))).toMatchObject({
      refused: "damaged",
      message: expect.stringContaining("wins[1].stars"),
    });
  });
});

test("any level name survives being stored", () => {
  const progress = ["__proto__", "constructor", "12"].reduce(
    (kept, name) => won(kept, basePack, name, 1),
    NONE,
  );

  expect(parseStored(PROGRESS_FORMAT, formatStored(PROGRESS_FORMAT, progress))).toEqual({ value: progress });
  expect(starsIn(progress, basePack)).toBe(3);
});

test("a level keeps its best stars and its best score, and a win told twice counts once", () => {
  const progress = won(won(won(NONE, basePack, "a", 3, 900), basePack, "a", 1, 1200), basePack, "a", 1, 1200);

  expect(trailOf(progress, basePack).wins).toEqual([{ level: "a", stars: 3, score: 1200 }]);
});

test("every fifth star earns a booster, and one that is spent stays spent", () => {
  const four = trailOf(won(won(NONE, basePack, "a", 3), basePack, "b", 1), basePack);
  const five = withWin(four, { level: "b", stars: 2, score: 0 });

  expect([stockOf(four, "hammer"), nextReward(four)]).toEqual([0, { booster: "hammer", starsToGo: 1 }]);
  expect([stockOf(five, "hammer"), nextReward(five)]).toEqual([1, { booster: "shuffle", starsToGo: 5 }]);
  expect(stockOf(withSpent(five, "hammer"), "hammer")).toBe(0);
});

test("a level added behind the player locks nothing that was open", () => {
  const trail = trailOf(won(won(NONE, basePack, "a", 1), basePack, "b", 1), basePack);

  expect(
    frontierOf(
      trail,
      ["a", "new", "b", "c"].map((name) => ({ name })),
    ),
  ).toBe(3);
});

describe("which trail a pack has", () => {
  test("the base levels keep theirs through any edit, and under a pack without levels", () => {
    const progress = won(NONE, basePack, "level_01", 2);
    const rebalanced = { ...basePack, hash: "other", levels: ownPack.levels };
    const withoutLevels = packWith({ "spreaders.json": { kinds: [{ id: "virus" }] } });

    expect([basePack, withoutLevels, ownPack].map(hasOwnLevels)).toEqual([false, false, true]);
    expect([rebalanced, withoutLevels, ownPack].map((pack) => starsIn(progress, pack))).toEqual([2, 2, 0]);
  });

  test("two packs whose files have the same names are kept apart", () => {
    const other = packWith({ "levels/a.json": hill, "levels/b.json": pond });
    const progress = won(won(NONE, ownPack, "a", 3), other, "a", 1);

    expect([ownPack, other, basePack].map((pack) => starsIn(progress, pack))).toEqual([3, 1, 0]);
  });

  test.each([
    ["rewritten", { "levels/a.json": { title: "The Lake", max_moves: 30 }, "levels/b.json": hill }],
    [
      "added",
      {
        "levels/a.json": pond,
        "levels/b.json": hill,
        "levels/c.json": { moves: 5 },
        "levels/d.json": { moves: 6 },
      },
    ],
    ["removed", { "levels/a.json": pond }],
  ])("a pack keeps its trail when a level is %s", (_, files) => {
    expect(starsIn(won(NONE, ownPack, "a", 3), packWith(files))).toBe(3);
  });

  test("a lone level keeps its stars through edits that in the end leave nothing of it", () => {
    const edits = [
      { max_moves: 9 },
      { layout: hill.layout },
      { title: "The Mere" },
      { description: "Deep." },
    ];
    let level: object = pond;
    let progress = won(NONE, packWith({ "a.json": level }), "a", 2);
    for (const edit of edits) {
      level = { ...level, ...edit };
      progress = withTrail(progress, trailOf(progress, packWith({ "a.json": level })));
    }

    expect(progress.trails.map(starsEarned)).toEqual([2]);
  });
});

test("a win earns each booster once", () => {
  const before = trailOf(won(NONE, basePack, "a", 3), basePack);
  const after = withWin(before, { level: "b", stars: 3, score: 0 });

  expect([rewardsBetween(before, after), rewardsBetween(after, after)]).toEqual([["hammer"], []]);
});

test("the base trail opens one level past the furthest won, and a pack's own is all open", () => {
  const refusals = (pack: Pack) =>
    stopsOf(trailOf(won(NONE, basePack, "level_01", 1), pack), pack).map(({ refusal }) => refusal);

  expect(refusals(basePack).slice(0, 3)).toEqual([undefined, undefined, "Win level 2 first."]);
  expect(refusals(ownPack)).toEqual([undefined, undefined]);
  expect(["a", "b", "gone"].map((name) => levelAfter(ownPack, name)?.name)).toEqual([
    "b",
    undefined,
    undefined,
  ]);
});

describe("a level that carries its own content is on the page's trail", () => {
  test("if it is the same level, and not if it only has the name", () => {
    expect(isOnTrail(ownPack, packWith({ "levels/a.json": pond }), "a")).toBe(true);
    expect(isOnTrail(ownPack, packWith({ "levels/a.json": { ...pond, max_moves: 99 } }), "a")).toBe(false);
    expect(isOnTrail(basePack, packWith({ "levels/level_01.json": pond }), "level_01")).toBe(false);
  });

  test("after the base has retuned it, but not once the base has dropped it", () => {
    const retuned = { ...basePack, levels: basePack.levels.map((level) => ({ ...level, maxMoves: 99 })) };

    expect(isOnTrail(retuned, basePack, "level_01")).toBe(true);
    expect(isOnTrail({ ...basePack, levels: basePack.levels.slice(1) }, basePack, "level_01")).toBe(false);
  });
});
