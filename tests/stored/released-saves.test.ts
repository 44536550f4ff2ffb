import { expect, test } from "vitest";
import { Game } from "../../src/history/game.ts";
import { withMode } from "../../src/history/mode.ts";
import { openSave } from "../../src/history/open-save.ts";
import { checkReplay, replayOfSave } from "../../src/history/replay.ts";
import { SAVE_FORMAT } from "../../src/history/save.ts";
import { parseStored } from "../../src/history/stored-format.ts";
import { playAtRandom } from "../history/support.ts";
import { fixturesOf, fixtureText } from "./released.ts";

function open(name: string) {
  const parsed = parseStored(SAVE_FORMAT, fixtureText(name));
  const opened = parsed.refused ? parsed : openSave(parsed.value);
  if (opened.refused) throw new Error(opened.message);
  return opened.value;
}

test.each(fixturesOf("save"))("%s opens at its recorded position, and plays on", (name) => {
  const { save, pack } = open(name);
  const { steps, chronicle } = JSON.parse(fixtureText(name));
  withMode(pack, save.scenario, (mode) => {
    const game = new Game(mode, save);
    expect(mode.fingerprint(game.state)).toBe(steps.at(-1).hash);
    expect(game.save.chronicle).toHaveLength(chronicle.length);
    playAtRandom(game, 5);
    expect(checkReplay(replayOfSave(game.save, pack))).toMatchObject({ actions: steps.length + 5 });
  });
});

test.each(["puzzle-undo-v1", "battle-undo-v1", "campaign-undo-v1"])("%s can be taken back", (name) => {
  const { save, pack } = open(name);
  const { steps, undoPoints, openingHash } = JSON.parse(fixtureText(name));
  expect(undoPoints.length).toBeGreaterThan(1);
  withMode(pack, save.scenario, (mode) => {
    const game = new Game(mode, save);
    for (const point of undoPoints.reverse()) {
      game.undo();
      expect(mode.fingerprint(game.state)).toBe(steps[point.steps - 1]?.hash ?? openingHash);
    }
  });
});

test.each(["story", "Blight", "targets"])(
  "a dropped level called %s.json still opens, though a pack file has that name now",
  (name) => {
    const stored = JSON.parse(fixtureText("puzzle-v1"));
    stored.sources.pack[0].file = `${name}.json`;
    stored.scenario.level = name;
    const parsed = parseStored(SAVE_FORMAT, JSON.stringify(stored));
    expect(parsed.refused ? parsed : openSave(parsed.value)).toMatchObject({
      value: { pack: { levels: [{ name }] } },
    });
  },
);
