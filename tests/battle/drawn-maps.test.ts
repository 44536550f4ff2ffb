import { expect, test } from "vitest";
import { OBJECTIVE_IDS } from "../../src/battle/files/objectives.ts";
import { battleRules } from "../../src/battle/rules.ts";
import { skirmishSchema, skirmishSetup } from "../../src/battle/skirmish.ts";
import type { Pack } from "../../src/content/pack.ts";
import { basePack, load, packWith } from "../support/packs.ts";

const ROWS = [
  "...........",
  "...........",
  ".........N.",
  ".B......x.L",
  "...........",
  "......C....",
  "..........E",
];

function start({ army, battle }: Pack, skirmish: object) {
  return battleRules.start(skirmishSetup(army, battle, skirmishSchema.parse(skirmish)), 1);
}

function said(files: Parameters<typeof load>[0]): string[] {
  return load(files)
    .diagnostics.filter(({ severity }) => severity !== "note")
    .map(({ message }) => message);
}

test("a drawn map's markers are used first, and what it lacks is placed", () => {
  const pack = packWith({ "battle_maps.json": [{ id: "mine", rows: ROWS }] });
  const led = start(pack, { map: "mine", objective: "leader" });
  expect(led.marks.find(({ duty }) => duty === "leader")?.tile.point).toEqual([10, 3]);
  expect(led.mobs[0]?.tile.point).toEqual([9, 2]);

  const { captives } = start(pack, { map: "mine", objective: "rescue" });
  expect([captives[0], captives.length > 1]).toEqual([5 * 11 + 6, true]);
});

test("the captives that a map lacks are not put on its creep", () => {
  const rows = ROWS.map((row) => row.slice(0, 4) + row.slice(4).replaceAll(".", "*"));
  const pack = packWith({ "battle_maps.json": [{ id: "mine", rows }] });
  const { captives } = start(pack, { map: "mine", objective: "rescue" });
  expect(captives.map((index) => rows.join("")[index])).not.toContain("*");
});

test.each(OBJECTIVE_IDS)("every base map can be fought on for %s", (objective) => {
  for (const { id } of basePack.battle.maps) {
    const battle = start(basePack, { map: id, objective });
    expect([battle.outcome, battle.marks.length > 0]).toEqual([undefined, true]);
  }
});

test.each([
  ["has 7 rows, not 6", ROWS.slice(1)],
  ["has 11 symbols, not 10", ROWS.with(0, "..........")],
  ['"b" is not one of', ROWS.with(0, "b..........")],
  ["Draw one B", ROWS.with(0, "B..........")],
  ["The E in column 11 cannot be reached", ROWS.with(5, "......C...#").with(6, ".........#E")],
  ["tiles can be reached", ROWS.map((row) => `${row.slice(0, 2)}#${row.slice(3)}`)],
  ["where a squad may start", ROWS.with(2, ".N.........")],
])("the loader says: %s", (message, rows) => {
  expect(said({ "battle_maps.json": [{ id: "mine", rows }] })).toEqual([expect.stringContaining(message)]);
});

test("the loader warns of objectives and goals that cannot work", () => {
  const objectives = [{ id: "escape", name: "Run", rounds: 3, exitRound: 4 }];
  const goals = [{ id: "g", name: "G", deed: "pit", count: 1 }];
  expect(said({ "battle.json": { objectives, goals } })).toEqual([
    expect.stringContaining("after the last"),
    expect.stringContaining("pays nothing"),
  ]);
});
