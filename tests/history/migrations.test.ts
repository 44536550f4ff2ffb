import { expect, test } from "vitest";
import * as z from "zod";
import { gameMigration, type Upgrade } from "../../src/history/migrations/upgrade.ts";
import { parseStored } from "../../src/history/stored-format.ts";

function stamping(stamp: string): Upgrade {
  const stamped = ({ stamps }: { stamps?: unknown }) => ({ stamps: `${stamps}${stamp}` });
  return {
    action: stamped,
    state: { puzzle: stamped },
    chronicleEntry: stamped,
    source: stamped,
  };
}

function saveWith(stamps: string) {
  const files = [{ stamps }];
  return {
    scenario: { kind: "puzzle" },
    steps: [{ action: { stamps }, hash: "0" }],
    state: { stamps },
    undoPoints: [{ state: { stamps }, steps: 0 }],
    chronicle: [{ stamps }],
    sources: { base: files, pack: files },
  };
}

test.each([
  [1, "23"],
  [2, "3"],
  [3, ""],
])("version %i goes through each later upgrade, in every part", (version, stamps) => {
  const format = {
    kind: "save",
    migrations: ["2", "3"].map(stamping).map(gameMigration),
    schema: z.unknown(),
  };
  const text = JSON.stringify({ encroach: "save", version, ...saveWith("") });
  expect(parseStored(format, text)).toMatchObject({ value: saveWith(stamps) });
});
