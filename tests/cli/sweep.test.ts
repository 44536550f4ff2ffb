import { join } from "node:path";
import { expect, test } from "vitest";
import { simulationRows } from "../../src/cli/simulation-rows.ts";
import { openSource } from "../../src/cli/source.ts";
import { battleSubject } from "../../src/cli/subjects/battle.ts";
import { puzzleSubject } from "../../src/cli/subjects/puzzle.ts";
import type { Subject } from "../../src/cli/subjects/subject.ts";
import { collectSweep, type Sweep } from "../../src/cli/sweep/sweep.ts";
import { labelOf } from "../../src/lab/simulation.ts";
import { scratchFolder } from "./encroach.ts";

const FILES = {
  "levels/ice.json": '\uFEFF{ "moves": 10, // few\r\n "target": 500 }',
  "wave_data.json": JSON.stringify(
    [1, 2].map((number) => ({ wave_id: `wave_${number}`, wave_number: number })),
  ),
};

function rowsOf(subject: Subject<{ bot: "greedy" }>, ...sets: string[]) {
  const set = sets.reduce<Sweep[]>((earlier, text) => collectSweep(text, earlier), []);
  return simulationRows(subject, [openSource(scratchFolder(FILES))], { bot: "greedy", seed: 1, set });
}

test("several sweeps give every combination, of level fields in any spelling and of options", () => {
  const rows = rowsOf(puzzleSubject, "max_moves=5,7", "target=900", "bot=random,search");
  expect(rows.map(({ job }) => job)).toMatchObject(
    [5, 7].flatMap((maxMoves) =>
      ["random", "search"].map((bot) => ({ bot, level: { maxMoves, targetScore: 900 } })),
    ),
  );
  expect(rows[0]?.heading).toEqual({
    name: "ice",
    bot: "random",
    set: { max_moves: "5", target: "900", bot: "random" },
  });
});

test("a dotted key reaches entries by id, by place and by *, in the pack's files and in the base pack's", () => {
  const [row] = rowsOf(
    battleSubject,
    "wave_data.wave_2.allowed_mob_tiers=[1,2]",
    "wave_data.json[0].min_mobs=2",
    "wave_data.*.max_mobs=9",
    "units.levels.health=11",
  );
  expect(row?.pack.battle.waves.slice(0, 2)).toMatchObject([
    { allowed_mob_tiers: [1], min_mobs: 2, max_mobs: 9 },
    { allowed_mob_tiers: [1, 2], min_mobs: 1, max_mobs: 9 },
  ]);
  expect(row?.pack.army.levels.health).toBe(11);
});

test("an entry goes by the id that its schema names, in any letter case where the loader ignores it", () => {
  const [row] = rowsOf(
    battleSubject,
    "campaign.places.town.healing=0.9",
    "difficultyconfig.difficulties.hard.encounterSizeOffset=7",
  );
  expect(row?.pack.campaign.places).toContainEqual(
    expect.objectContaining({ nodeType: "town", healing: 0.9 }),
  );
  expect(row?.pack.overworld.difficulty.difficulties).toContainEqual(
    expect.objectContaining({ name: "Hard", encounterSizeOffset: 7 }),
  );
});

test("a swept option leaves the name", () => {
  expect(rowsOf(battleSubject, "level=1,2").map(({ heading }) => labelOf(heading))).toEqual([
    expect.stringMatching(/common, intensity 1 \(level=1\)$/),
    expect.stringMatching(/common, intensity 1 \(level=2\)$/),
  ]);
});

test.each([
  ["max_move=5", "Did you mean `max_moves`?"],
  ["max_moves=many", "`max_moves` must be a whole number"],
  ["bot=clever", "Choose random, greedy or search."],
  ["max_mobs=3", "Did you mean `wave_data.*.max_mobs`?"],
  ["wave_data.wave_9.max_mobs=3", "There is no wave `wave_9`."],
  ["wave_data.wave_1.max_mob=3", "Did you mean `max_mobs`?"],
  ["wave_data=3", "Name a field of wave_data.json"],
  ["__proto__.x=1", "There is no option, field or pack file `__proto__`."],
  ["max_moves", "Give key=a,b,c"],
])("--set %s is refused", (set, message) => {
  expect(() => rowsOf(puzzleSubject, set)).toThrow(message);
});

test("levels of one name are told apart by their paths", () => {
  const folder = scratchFolder({ "a/ice.json": '{ "max_moves": 5 }', "b/ice.json": '{ "max_moves": 6 }' });
  const paths = ["a", "b"].map((name) => join(folder, name));
  const rows = simulationRows(puzzleSubject, paths.map(openSource), { bot: "greedy", seed: 1 });
  expect(rows.map(({ heading }) => labelOf(heading))).toEqual(paths.map((path) => `ice (path=${path})`));
});
