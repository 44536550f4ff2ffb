import fc from "fast-check";
import { expect, test } from "vitest";
import { isJsonObject, type Json } from "../../src/core/json.ts";
import { below, createRandom, pick, type Random } from "../../src/core/random.ts";
import { Game } from "../../src/history/game.ts";
import { withMode } from "../../src/history/mode.ts";
import { openSave } from "../../src/history/open-save.ts";
import { checkReplay, formatReplay, parseReplay, replayOfSave } from "../../src/history/replay.ts";
import { SAVE_FORMAT } from "../../src/history/save.ts";
import { formatStored, parseStored } from "../../src/history/stored-format.ts";
import { basePack } from "../support/packs.ts";
import { PUZZLE, playAtRandom, SCENARIOS, saveAfter } from "./support.ts";

const { sources } = basePack;

function open(text: string) {
  const parsed = parseStored(SAVE_FORMAT, text);
  return parsed.refused ? parsed : openSave(parsed.value);
}

test.each(SCENARIOS)(
  "an exported $kind opens from its state and its own content, not from its steps",
  (scenario) => {
    const save = saveAfter(scenario, 9);
    const opened = open(
      formatStored(SAVE_FORMAT, { ...save, steps: [{ action: "lost", hash: "" }], sources }),
    );
    if (opened.refused) throw new Error(opened.message);
    expect(opened.value.pack.hash).toBe(basePack.hash);
    withMode(opened.value.pack, scenario, (mode) => {
      expect(mode.rules.serialize(new Game(mode, opened.value.save).state)).toEqual(save.state);
    });
  },
);

test("a file that cannot be opened says why", () => {
  const save = { ...saveAfter(PUZZLE, 1), sources };
  const text = formatStored(SAVE_FORMAT, save);
  expect(open(text.replace('"version":2', '"version":99'))).toEqual({
    refused: "newer",
    message: "This save comes from a newer version of Encroach. Update to open it.",
  });
  expect(open(formatReplay(replayOfSave(save, basePack)))).toMatchObject({
    message: "This file is an Encroach replay, not a save.",
  });
  expect(open("[]")).toMatchObject({ refused: "foreign" });
  expect(open(text.slice(0, 500))).toMatchObject({ refused: "damaged" });
  expect(open(formatStored(SAVE_FORMAT, { ...save, state: {} }))).toMatchObject({ refused: "damaged" });
});

const ODD_VALUES: Json[] = [null, -1, 0, 1, 2, 7, 99, 0.5, 1e9, "", "constructor", true, [], {}, [99, 99]];

/** Replaces, drops or doubles one value somewhere inside. */
function mutated(json: Json, random: Random): Json {
  if (Array.isArray(json) && json.length > 0 && below(random, 8) > 0) {
    const place = below(random, json.length);
    const item: Json = json[place];
    return json.toSpliced(
      place,
      1,
      ...pick(random, [[], [item, item], [mutated(item, random)], [mutated(item, random)]]),
    );
  }
  if (!isJsonObject(json) || Object.keys(json).length === 0) return pick(random, ODD_VALUES);
  const key = pick(random, Object.keys(json));
  return { ...json, [key]: mutated(json[key] ?? null, random) };
}

test.each(SCENARIOS)("a mutated $kind position is refused, or plays on", (scenario) => {
  const saves = [3, 12, 40].map((actions) => saveAfter(scenario, actions));
  const fates = withMode(basePack, scenario, (mode) =>
    fc.sample(fc.nat(), { seed: 1, numRuns: 200 }).map((seed) => {
      const random = createRandom(seed);
      const save = pick(random, saves);
      const state = mutated(save.state, random);
      try {
        mode.restore(state);
      } catch {
        return "refused";
      }
      playAtRandom(new Game(mode, { ...save, state, outcome: mode.rules.outcome(mode.restore(state)) }), 12);
      return "played";
    }),
  );
  expect(new Set(fates)).toEqual(new Set(["refused", "played"]));
});

test.each(SCENARIOS)("a mutated $kind save or replay gives a result or a message", (scenario) => {
  const save = { ...saveAfter(scenario, 5), sources };
  const files = [formatStored(SAVE_FORMAT, save), formatReplay(replayOfSave(save, basePack))];
  const property = fc.property(fc.nat(), (seed) => {
    const [saveText = "", replayText = ""] = files.map((text) =>
      JSON.stringify(mutated(JSON.parse(text), createRandom(seed))),
    );
    const [opened, replay] = [open(saveText), parseReplay(replayText)];
    expect(opened.refused ? opened.message : opened.value.pack.hash).toMatch(/\w{4}/);
    if (replay.refused) expect(replay.message).toMatch(/^This /);
    else expect(checkReplay(replay.value).actions).toBeLessThanOrEqual(replay.value.steps.length);
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});
