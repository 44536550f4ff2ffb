import { expect, test } from "vitest";
import * as z from "zod";
import { inspectPack, openPack, readFiles } from "../../src/cli/files.ts";
import { formatDiagnostic, isError } from "../../src/content/diagnostic.ts";
import { LEVEL_FILE, PACK_FILES } from "../../src/content/pack-files.ts";
import { SCHEMAS_FOLDER } from "../../src/content/paths.ts";
import { type Shape, shapeOf } from "../../src/content/schema/shape.ts";
import { schemaPath } from "../../src/content/starter-files.ts";
import { required } from "../../src/core/required.ts";
import { simulate } from "../../src/lab/run-job.ts";
import { narrowings } from "../content/narrowings.ts";
import { RELEASED_FOLDER as FOLDER, releasedPack } from "../support/released-pack.ts";

const FILES = readFiles(FOLDER);

/** The findings below that a content migration makes harmless. */
const MIGRATED: readonly string[] = [];

const ADVICE =
  "Packs and saves of 0.1.0 would be refused or read otherwise. Give a new field a neutral default (`.default()`, " +
  "or `.prefault({})` for a group) and keep what was accepted; or add a content migration in " +
  "src/history/migrations and list the finding in MIGRATED";

test("a pack of 0.1.0 lies over today's base pack without an error", () => {
  expect(inspectPack(FOLDER).diagnostics.filter(isError).map(formatDiagnostic)).toEqual([]);
});

test.each([
  ["over today's base pack", () => openPack(FOLDER)],
  ["as stored content", () => releasedPack],
])("the bots win each mode of it, %s", (_, open) => {
  const content = open();
  const common = { content, bot: "greedy", seed: 1 } as const;
  const level = required(content.levels.at(0), "level");
  expect(content.levels).toHaveLength(60);
  expect(simulate({ ...common, kind: "puzzle", level }, 5).wins).toBeGreaterThan(0);
  expect(simulate({ ...common, kind: "battle", skirmish: {} }, 5).wins).toBeGreaterThan(0);
  expect(simulate({ ...common, kind: "battle", skirmish: { siege: true } }, 1).medianTurns).toBeGreaterThan(
    5,
  );
  const winsCampaign = (seed: number) =>
    simulate({ ...common, seed, kind: "campaign", options: { difficulty: "Easy" } }, 1).wins > 0;
  expect([1, 2, 3].some(winsCampaign)).toBe(true);
});

test("every file of 0.1.0 is still a file of a pack", () => {
  const released = [...FILES.keys()].filter((file) => file.startsWith(SCHEMAS_FOLDER));
  expect(released).toHaveLength(15);
  expect([LEVEL_FILE, ...PACK_FILES].map(schemaPath)).toEqual(expect.arrayContaining(released));
});

test.each([LEVEL_FILE, ...PACK_FILES])("$name takes all that it took in 0.1.0", (file) => {
  const released = FILES.get(schemaPath(file));
  if (!released) {
    const advice = "Saves of 0.1.0 lack this file. Give `packFile` the value that it has when absent";
    expect(file.schema.safeParse(file.whenAbsent).success, advice).toBe(true);
    return;
  }
  const old: Shape = JSON.parse(new TextDecoder().decode(released));
  const findings = narrowings(old, file.shape, file.name, file !== LEVEL_FILE);
  expect(
    findings.filter((finding) => !MIGRATED.includes(finding)),
    ADVICE,
  ).toEqual([]);
});

const OLD = z.object({ size: z.int().min(1).max(9).default(3), kind: z.enum(["a", "b"]).optional() });

test.each([
  [{ size: z.number().min(0).default(3), kind: z.string().optional(), extra: z.int().default(0) }, []],
  [{ extra: z.int() }, ["[].extra: is newly required"]],
  [{ kind: z.enum(["a", "b"]) }, ["[].kind: is newly required"]],
  [{ size: z.int().min(2).max(8).default(3) }, ["[].size: minimum rose", "[].size: maximum fell"]],
  [{ size: z.int().min(1).max(9).default(4) }, ["[].size: default changed"]],
  [{ kind: z.enum(["a", "c"]).optional() }, ["[].kind: b is no longer a choice"]],
  [{ kind: z.boolean().optional() }, ["[].kind: no longer takes string"]],
])("the comparison of schemas finds what was narrowed %#", (change, findings) => {
  expect(narrowings(shapeOf(z.array(OLD)), shapeOf(z.array(OLD.extend(change))), "", true)).toEqual(findings);
});

test("the comparison of schemas finds a lost field, and a new setting", () => {
  const now = OLD.omit({ kind: true }).extend({ extra: z.int() });
  expect(narrowings(shapeOf(OLD), shapeOf(now), "", true)).toEqual([
    ".extra: is newly required",
    ".kind: is gone",
  ]);
});
