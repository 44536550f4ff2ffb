import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Game } from "../../src/history/game.ts";
import { withMode } from "../../src/history/mode.ts";
import { openSave, SAVE_FORMAT } from "../../src/history/save.ts";
import { parseStored } from "../../src/history/stored-format.ts";
import { playAtRandom } from "../history/support.ts";

// Players hold files like these. When one fails to open, add a migration: never make the file again.
test.each(["campaign-in-battle-v1", "campaign-in-purge-v1", "siege-v1", "puzzle-v1"])(
  "%s opens whole and plays on",
  (name) => {
    const text = readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8");
    const parsed = parseStored(SAVE_FORMAT, text);
    const opened = parsed.refused ? parsed : openSave(parsed.value);
    if (opened.refused) throw new Error(opened.message);

    const { state, chronicle, steps, undoPoints } = JSON.parse(text);
    withMode(opened.value.pack, opened.value.save.scenario, (mode) => {
      const game = new Game(mode, opened.value.save);
      expect(mode.rules.serialize(game.state)).toMatchObject(state);
      expect(game.save).toMatchObject({ chronicle, steps, undoPoints });
      expect(playAtRandom(game, 5).save.steps).toHaveLength(steps.length + 5);
    });
  },
);
