import fc from "fast-check";
import { expect, test } from "vitest";
import { battleRules } from "../../src/battle/rules.ts";
import { skirmishSchema, skirmishSetup } from "../../src/battle/skirmish.ts";
import { campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { isError } from "../../src/content/diagnostic.ts";
import { type Loaded, loadPack } from "../../src/content/load-pack.ts";
import type { Pack } from "../../src/content/pack.ts";
import { LEVEL_FILE, PACK_FILES } from "../../src/content/pack-files.ts";
import { choicesOf, entryShape, fieldShapes, itemShape, type Shape } from "../../src/content/schema/shape.ts";
import { unzipPack, zipPack } from "../../src/content/zip.ts";
import { isJsonObject, type Json } from "../../src/core/json.ts";
import { chance, createRandom, pick, type Random } from "../../src/core/random.ts";
import { hashState, type Rules } from "../../src/core/rules.ts";
import { puzzleRules, puzzleSetup } from "../../src/puzzle/rules.ts";
import { baseFiles, filesOf } from "../support/packs.ts";
import { baseJson } from "./support.ts";

/** For a long search, set FUZZ_SCALE to 100 and pass `--testTimeout 0`. */
const runs = (count: number) => ({
  seed: 1,
  numRuns: count * Number(process.env.FUZZ_SCALE ?? 1),
  endOnFailure: true,
});

const LEVEL = {
  max_moves: 20,
  target_score: 900,
  num_tile_types: 5,
  collectible_target: 2,
  spreader_target: true,
  spreader_type: "lava",
  spreader_grace_moves: 1,
  max_spreaders: 9,
  hard_reveals: { ice: { type: "tile", value: 3 } },
  layout: ["0 C 0 0 0", "0 0 S 0 0", "0 H2:ice 0 0 X", "0 0 0 0 0", "0 0 0 + 0"],
};

const NONSENSE: readonly Json[] = [
  null,
  true,
  -1,
  0.5,
  1e308,
  "",
  "12",
  "constructor",
  "__proto__",
  [],
  {},
  [[]],
];

/** The base's levels would only be checked again and again. */
function loadWithLevel(contents: Record<string, unknown>): Loaded {
  return loadPack(baseFiles, filesOf({ "a.json": LEVEL, ...contents }));
}

/** Changes one value somewhere in `json`: mostly to an extreme that its schema allows, else to nonsense. */
function mutated(json: Json, shape: Shape, random: Random): Json {
  const goesDeeper = chance(random, 0.9);
  if (Array.isArray(json) && json.length > 0) {
    const index = pick(random, [...json.keys()]);
    if (!goesDeeper)
      return pick(random, [[], [json[index]], [...json, json[index]], json.toSpliced(index, 1)]);
    return json.with(index, mutated(json[index], itemShape(shape) ?? {}, random));
  }
  if (isJsonObject(json) && Object.keys(json).length > 0 && goesDeeper) {
    const key = pick(random, Object.keys(json));
    if (chance(random, 0.1)) return { ...json, [key]: undefined };
    const inner = fieldShapes(shape).get(key) ?? entryShape(shape) ?? {};
    return { ...json, [key]: mutated(json[key] ?? null, inner, random) };
  }
  // The largest map takes seconds to generate.
  const highest = shape.minimum === 24 ? 120 : shape.maximum;
  const extremes = [shape.minimum, highest, ...(choicesOf(shape)?.map(String) ?? [])].flatMap(
    (value) => value ?? [],
  );
  return pick(random, [...extremes, ...extremes, pick(random, NONSENSE)]);
}

function playSome<Setup, State, Action, Event>(
  rules: Rules<Setup, State, Action, Event>,
  setup: Setup,
  seed: number,
) {
  const random = createRandom(seed, "bot");
  const state = rules.start(setup, seed);
  for (let step = 0; step < 40 && !rules.outcome(state); step++) {
    const actions = rules.actions(state);
    expect(actions.length).toBeGreaterThan(0);
    // Ending a turn is one action among hundreds of moves, so the type is drawn first.
    const typeOf = (action: Action) => JSON.stringify(action).split(",")[0];
    const type = pick(random, [...new Set(actions.map(typeOf))]);
    const action = pick(
      random,
      actions.filter((candidate) => typeOf(candidate) === type),
    );
    expect(rules.play(state, action)).toBeUndefined();
  }
  const saved = JSON.parse(JSON.stringify(rules.serialize(state)));
  expect(hashState(rules, rules.restore(saved, setup))).toBe(hashState(rules, state));
}

function playLevels({ levels, spreaders }: Pack, seed: number): void {
  for (const level of levels) playSome(puzzleRules, puzzleSetup(level, spreaders), seed);
}

function expectPackOrError({ pack, diagnostics }: Loaded): void {
  expect(pack === undefined).toBe(diagnostics.some(isError));
  expect(
    diagnostics.filter(({ message }) => /undefined|Invalid input|unworded|\[object/.test(message)),
  ).toEqual([]);
}

test("a mutated pack gives a diagnostic, or a pack on which all three games run", () => {
  const outcomes = { played: 0, refused: 0 };
  fc.assert(
    fc.property(fc.noBias(fc.nat()), (seed) => {
      const random = createRandom(seed);
      const file = pick(random, [LEVEL_FILE, ...PACK_FILES.filter(({ name }) => baseFiles.has(name))]);
      let json: Json = file === LEVEL_FILE ? LEVEL : baseJson(file.name);
      for (let left = pick(random, [1, 2, 4]); left > 0; left--) json = mutated(json, file.shape, random);
      const loaded = loadWithLevel({ [file === LEVEL_FILE ? "a.json" : file.name]: JSON.stringify(json) });
      expectPackOrError(loaded);
      const { pack } = loaded;
      outcomes[pack ? "played" : "refused"]++;
      if (!pack) return;
      playLevels(pack, seed);
      const skirmish = skirmishSchema.parse(pick(random, [{ siege: true }, { tag: "boss", intensity: 3 }]));
      playSome(battleRules, skirmishSetup(pack.army, pack.battle, skirmish), seed);
      playSome(campaignRules, campaignSetup(pack), seed);
    }),
    runs(50),
  );
  expect(Math.min(outcomes.played, outcomes.refused)).toBeGreaterThan(5);
});

test("any layout gives a diagnostic or a level that runs", () => {
  const cell = fc.constantFrom(..."0 0 0 0 0 0 . 1 1 2 6 X C U H H3:ice S S:fast I +".split(" "));
  const board = fc
    .integer({ min: 2, max: 7 })
    .chain((width) =>
      fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 3, maxLength: 7 }),
    );
  const rows = board.map((cells) => cells.map((row) => row.join(" ")).join("\n"));
  fc.assert(
    fc.property(fc.array(fc.oneof(board, rows, fc.string()), { minLength: 1, maxLength: 2 }), (layouts) => {
      const loaded = loadWithLevel(
        Object.fromEntries(layouts.map((layout, index) => [`${index}.json`, { layout }])),
      );
      expectPackOrError(loaded);
      if (loaded.pack) playLevels(loaded.pack, 1);
    }),
    runs(40),
  );
});

function damaged(bytes: Uint8Array): fc.Arbitrary<Uint8Array> {
  const splice = fc.tuple(
    fc.noBias(fc.nat(bytes.length)),
    fc.nat(3),
    fc.uint8Array({ maxLength: 3, max: 130 }),
  );
  return splice.map(([at, cut, added]) => Uint8Array.from([...bytes].toSpliced(at, cut, ...added)));
}

test("damaged bytes give a diagnostic or a pack", () => {
  const level = new TextEncoder().encode(JSON.stringify(LEVEL));
  fc.assert(
    fc.property(fc.array(damaged(level), { minLength: 10, maxLength: 10 }), (files) => {
      expectPackOrError(
        loadWithLevel(Object.fromEntries(files.map((bytes, index) => [`${index}.json`, bytes]))),
      );
    }),
    runs(20),
  );
});

test("a damaged zip gives a diagnostic or files", () => {
  const zip = zipPack(filesOf({ "pack/a.json": LEVEL, "pack/textures/a.png": "picture" }));
  const flipped = fc
    .tuple(fc.noBias(fc.nat(zip.length - 1)), fc.nat(255))
    .map(([at, byte]) => zip.with(at, byte));
  fc.assert(
    fc.property(fc.oneof(damaged(zip), flipped), (bytes) => {
      const { files, diagnostics } = unzipPack(bytes);
      expect(files === undefined).toBe(diagnostics.some(isError));
    }),
    runs(1000),
  );
});
