import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../src/core/random.ts";
import { formatLayout } from "../../src/puzzle/layout.ts";
import type { LevelFile } from "../../src/puzzle/level-file.ts";
import { formatBoard } from "../../src/puzzle/notation.ts";
import { drawLevel, recipeSchema } from "../../src/puzzle/recipe.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { puzzleSetup } from "../../src/puzzle/setup.ts";
import { SHAPES } from "../../src/puzzle/shapes.ts";
import { reviewSpreaders, spreadersFileSchema } from "../../src/puzzle/spreader-kinds.ts";
import { check, KINDS, levelFrom, puzzleFrom } from "./drawn.ts";

const said = (file: Partial<LevelFile>) =>
  check(file).problems.map(({ severity, message }) => `${severity}: ${message}`);

describe("layouts", () => {
  test.each<[string, LevelFile["layout"]]>([
    ["spaces", "0 0 0 X\n0 0 0 C\nS 0 3 U"],
    [
      "commas, lower case, CRLF, indentation and blank lines",
      "\r\n  ., ., ., x\r\n\r\n\t0,0,0,c,\r\n s 0 3 u \r\n",
    ],
    ["one character a cell", "000X\n000C\nS03U"],
    ["a list of rows", ["000X", "0 0 0 C", "S03U", ""]],
    [
      "a list of columns",
      [
        [0, 0, "S"],
        [0, 0, 0],
        [0, "0", 3],
        ["X", "C", "H1"],
      ],
    ],
  ])("a layout written with %s", (_, layout) => {
    expect(formatLayout(levelFrom({ layout }).layout)).toBe("0 0 0 X\n0 0 0 C\nS 0 3 U");
  });

  test("a bare H takes two hits, and types ignore letter case", () => {
    const { layout } = levelFrom({ layout: "H H3:Ice h:rock S:LAVA\n0 0 0 I\n0 0 0 +" });
    expect(formatLayout(layout)).toBe("H2 H3:ice H2:rock S:lava\n0 0 0 I\n0 0 0 +");
  });

  test("size, number and title have defaults", () => {
    expect(check({}, "world2_level_07").level).toMatchObject({
      width: 8,
      height: 8,
      number: 7,
      title: "Level 7",
    });
    expect(check({ grid_width: 5 }, "intro").level).toMatchObject({ width: 5, height: 8, number: 1 });
  });

  test.each<[Partial<LevelFile>, string]>([
    [{ layout: "000\n0000\n0000" }, "row 1 has 3 cells, but other rows have 4"],
    [{ layout: "0000\n0000\n000", grid_width: 4 }, "row 3 has 3 cells, but grid_width is 4"],
    [{ layout: "000\n000\n000", grid_height: 4 }, "3 rows, but grid_height is 4: row 4 is missing"],
    [{ layout: "000\n0Q0\n000" }, 'row 2, column 2: unknown cell "Q"'],
    [{ layout: "0 0 0\n0 7 0\n0 0 0" }, 'unknown cell "7"'],
    [{ layout: "0 0 0\n0 H0 0\n0 0 0" }, 'unknown cell "H0"'],
    [
      {
        layout: [
          [0, 0, 0],
          [0, 0],
          [0, 0, 0],
        ],
      },
      "column 2 has 2 cells",
    ],
    [{ layout: "" }, "0 rows"],
    [{ layout: `${"0".repeat(17)}\n`.repeat(3) }, "17 columns"],
    [{ layout: "00X\nX00\n0X0" }, "no three cells in line"],
    [{ layout: "123\n456\n123" }, "no opening move"],
    [{ layout: "000\nXXX\n000" }, "no opening move"],
  ])("%j is an error: %s", (file, message) => {
    expect(said(file)).toEqual([expect.stringContaining(message)]);
    expect(check(file).level).toBeUndefined();
  });

  test("a layout with room for a single move always gets it", () => {
    const setup = puzzleSetup(levelFrom({ layout: "000\nX0X\nXXX" }), KINDS);
    for (let seed = 0; seed < 50; seed++)
      expect(puzzleRules.actions(puzzleRules.start(setup, seed))).toHaveLength(1);
  });

  test("random cells among fixed ones make no match that can be avoided", () => {
    const setup = puzzleSetup(levelFrom({ layout: "00011\n00200\n00200\n00000", num_tile_types: 3 }), KINDS);
    for (let seed = 0; seed < 50; seed++)
      expect(formatBoard(puzzleRules.start(setup, seed))).not.toMatch(/(\d) \1 \1|(\d)(.{9}\2){2}/s);
  });
});

describe("what is legal but cannot work", () => {
  const layout = "0000\n0000\n0000\nSUCS";

  test.each<[Partial<LevelFile>, string]>([
    [{ layout, unmovable_target: 2 }, "has 1 obstacle within reach"],
    [{ layout, collectible_target: 40 }, "more than the board holds"],
    [{ target_score: 1_000_000, max_moves: 10 }, "more than this board can give in 10 moves"],
    [{ target_score: 0 }, "any first move wins"],
    [{ spreader_target: true }, "the layout has no spreader"],
    [{ layout, max_spreaders: 1 }, "2 spreaders, more than max_spreaders (1)"],
    [{ layout, spreader_target: true, collectible_target: 1 }, "collectible_target is ignored"],
    [{ layout, spreader_target: true, unmovable_target: 1 }, "unmovable_target is ignored"],
    [{ layout: "000X\n000X\nXXXS", spreader_target: true }, "reach the spreader in row 3, column 4"],
    [{ layout: "000\n000\n0+0" }, "do nothing in a layout without a spreader"],
    [{ layout: "000\n000\n060", num_tile_types: 4 }, "In row 3, colour 6 is beyond"],
    [{ layout, hard_reveals: { ice: { type: "tile", value: 1 } } }, 'no obstacle of type "ice"'],
  ])("%j: %s", (file, message) => {
    expect(check(file).problems).toMatchObject([
      { severity: "warning", message: expect.stringContaining(message) },
    ]);
    expect(check(file).level).toBeDefined();
  });

  test.each<Partial<LevelFile>>([
    { layout, spreader_target: true, target_score: 1_000_000, max_spreaders: 2 },
    { layout, collectible_target: 5, unmovable_target: 1 },
    { target_score: 25_000, max_moves: 20 },
    { target_score: 100_000, max_moves: 10, num_tile_types: 3 },
    { layout, spreader_type: "fungus", spreader_textures: { Fungus: ["fungus.svg"] } },
  ])("no false alarm for %j", (file) => {
    expect(said(file)).toEqual([]);
  });

  test("an unknown kind gets a note, in case it is a slip", () => {
    expect(said({ layout, spreader_type: "knigt" })).toEqual([expect.stringMatching(/^note: .*"knigt"/)]);
  });

  test("kinds may not share an id, and should mutate into one that exists", () => {
    const kinds = [{ id: "moss" }, { id: "Moss", mutation: { into: "tree", afterMoves: 1 } }];
    expect(reviewSpreaders(spreadersFileSchema.parse({ kinds })).map(({ severity }) => severity)).toEqual([
      "error",
      "warning",
    ]);
  });
});

test("any recipe draws a level without an error", () => {
  const recipes = fc.record({
    width: fc.integer({ min: 6, max: 10 }),
    height: fc.integer({ min: 6, max: 10 }),
    shapes: fc.constantFrom(...SHAPES).map((shape) => [shape]),
    colors: fc.integer({ min: 3, max: 6 }),
    goal: fc.constantFrom("spreaders", "targets"),
    spreaders: fc.integer({ min: 1, max: 20 }),
    obstacles: fc.nat(40),
    collectibles: fc.nat(16),
    cures: fc.nat(8),
  });
  const drawsWell = fc.property(recipes, fc.nat(), (recipe, seed) => {
    expect(said(drawLevel(recipeSchema.parse(recipe), createRandom(seed)))).toEqual([]);
  });
  fc.assert(drawsWell, { seed: 1, numRuns: 50 });
});

describe("saved games", () => {
  const POSITION = "1 2 1 1\nS3~1^1:egg X H2 C\n- _ + S";
  const game = puzzleFrom(POSITION);

  test("the notation keeps all of a position", () => {
    expect(formatBoard(game)).toBe(POSITION);
  });

  test.each([
    ["H2", "H3"],
    ["X", "1"],
    ["C", "H1"],
    ["C", "C:ruby"],
    ["^1", "^2"],
    [":egg", ":other"],
    ['"_",', ""],
    ['"movesUsed":0', '"movesUsed":20'],
    ['"ending":null', '"ending":"bored"'],
  ])("a save with %s changed to %s is refused", (from, to) => {
    const saved = JSON.stringify(puzzleRules.serialize(game));
    const changed: unknown = JSON.parse(saved.replace(from, to));
    expect(() => puzzleRules.restore(JSON.parse(saved), game.setup)).not.toThrow();
    expect(() => puzzleRules.restore(changed, game.setup)).toThrow();
  });
});
