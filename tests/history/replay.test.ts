import { expect, test } from "vitest";
import { withMode } from "../../src/history/mode.ts";
import { Playback } from "../../src/history/playback.ts";
import {
  checkReplay,
  formatReplay,
  parseReplay,
  recordReplay,
  replayOfSave,
} from "../../src/history/replay.ts";
import { basePack } from "../support/packs.ts";
import { PUZZLE, SCENARIOS, saveAfter } from "./support.ts";

test.each(SCENARIOS)("a $kind replays from its file, and scrubs to every recorded hash", (scenario) => {
  const replay = replayOfSave(saveAfter(scenario, 55), basePack);
  expect(parseReplay(formatReplay(replay))).toEqual({ value: replay });
  expect(checkReplay(replay)).toMatchObject({ actions: replay.steps.length, divergence: undefined });
  expect(
    recordReplay(
      basePack,
      scenario,
      replay.seed,
      replay.steps.map(({ action }) => action),
    ),
  ).toEqual(replay);
  withMode(basePack, scenario, (mode) => {
    const playback = new Playback(mode, replay, replay.steps.length);
    const hashes = replay.steps.map((_, index) => mode.fingerprint(playback.stateAt(index + 1)));
    expect(hashes).toEqual(replay.steps.map(({ hash }) => hash));
  });
});

test("a replay names the first action at which it diverges", () => {
  const replay = replayOfSave(saveAfter(PUZZLE, 5), basePack);
  const changed = (step: object) => ({
    ...replay,
    steps: replay.steps.map((kept, index) => (index >= 2 ? { ...kept, ...step } : kept)),
  });
  expect(checkReplay(changed({ hash: "0" }))).toMatchObject({ actions: 2, divergence: { action: 3 } });
  expect(checkReplay(changed({ action: { type: "tap", at: [-1, 0] } })).divergence?.message).toBe(
    'The replay diverges at action 3: {"type":"tap","at":[-1,0]} is refused: That is not on the board.',
  );
  expect(checkReplay({ ...replay, seed: 2 }).divergence?.action).toBe(0);
});
