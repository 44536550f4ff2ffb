import { expect, test } from "vitest";
import * as z from "zod";
import { CATALOGUES } from "../../src/content/catalogues.ts";
import { parseJson } from "../../src/content/json/parse-json.ts";
import { mentionsIn } from "../../src/content/merge/mentions.ts";
import { FILE, LEVEL_FILE, PACK_FILES } from "../../src/content/pack-files.ts";
import { Report } from "../../src/content/report.ts";
import { catalogueMarkOf, keyReferenceOf, referenceOf, valueShapes } from "../../src/content/schema/marks.ts";
import { blankOf, distinctFrom } from "../../src/content/schema/new-values.ts";
import { fieldShapes, type Shape, shapeOf } from "../../src/content/schema/shape.ts";
import { suggestionsFor } from "../../src/content/schema/suggestions.ts";
import { ref, softRef } from "../../src/core/fields.ts";
import type { Json } from "../../src/core/json.ts";
import { basePack, packWith } from "../support/packs.ts";

function shapesIn(shape: Shape): Shape[] {
  return valueShapes(shape).flatMap((part) => [part, ...[...fieldShapes(part).values()].flatMap(shapesIn)]);
}

const SHAPES = [...PACK_FILES, LEVEL_FILE].flatMap(({ shape }) => shapesIn(shape));
const NAMES = CATALOGUES.map(({ name }) => name);

test("every reference names a catalogue", () => {
  const named = SHAPES.flatMap((shape) =>
    [referenceOf(shape), keyReferenceOf(shape)].flatMap((one) => one?.to ?? []),
  );
  expect(named).toEqual(expect.arrayContaining(["mobs", "lootTables", "spreaders", "units", "nodes"]));
  expect(named.filter((name) => !NAMES.includes(name))).toEqual([]);
});

test("no schema is recursive, as the loader and the forms would not look inside it", () => {
  expect(SHAPES.filter((shape) => shape.$ref !== undefined)).toEqual([]);
});

test("every catalogue is outside other lists, and has a name of its own and an id field that its entries have", () => {
  expect(SHAPES.flatMap((shape) => catalogueMarkOf(shape)?.name ?? [])).toEqual([...new Set(NAMES)]);
  for (const { idField, entry } of CATALOGUES) {
    if (idField !== undefined) expect(entry.required).toContain(idField);
  }
});

test("references are found in fields, lists, keys and the right form of a union, and soft ones need nothing", () => {
  const schema = z.object({
    leader: ref("mobs").optional().describe("Any wrapping keeps the mark."),
    byWave: z.record(ref("waves"), z.array(ref("abilities"))),
    friend: softRef("factions"),
    effects: z.array(
      z.discriminatedUnion("type", [
        z.object({ type: z.literal("say"), value: z.string() }),
        z.object({ type: z.literal("cast"), value: ref("spells").nullable() }),
      ]),
    ),
  });
  const text = JSON.stringify({
    leader: " rat ",
    byWave: { first: ["bite"] },
    friend: "Orcs",
    effects: [
      { type: "say", value: "hello" },
      { type: "cast", value: "gust" },
    ],
  });
  const { root } = parseJson({ file: "a.json", text, inherited: false }, new Report());
  expect(mentionsIn(root, shapeOf(schema)).map(({ to, id }) => `${to.name}: ${id}`)).toEqual([
    "mobs: rat",
    "waves: first",
    "abilities: bite",
    "spells: gust",
  ]);
});

test("a purge borrows the kinds of spreader that it names, and what those mutate into", () => {
  const mutating = basePack.spreaders.kinds.find(({ mutation }) => mutation);
  const { ids } = packWith({
    "spreaders.json": { kinds: [] },
    "blight.json": { factions: [] },
    "campaign.json": { purge: { recipes: [{ spreaderTypes: [mutating?.id] }] } },
    "a.json": { moves: 5 },
  });
  expect(ids.spreaders).toEqual([mutating?.id, mutating?.mutation?.into]);
});

test("the workshop suggests what a field refers to, and starts a new value from it", () => {
  const pack = packWith({ "loot_tables.json": [{ id: "hoard", drops: [] }] });
  const suggest = (shape: Shape, field: string) => {
    const [found = {}] = shapesIn(shape).flatMap((part) =>
      [...fieldShapes(part)].filter(([name]) => name === field).map(([, inner]) => inner),
    );
    return suggestionsFor(found, pack.ids);
  };
  expect(suggest(FILE.mobs.shape, "loot_table")).toContain("hoard");
  expect(suggest(FILE.mobs.shape, "head")).toContain("ogre");
  expect(suggest(FILE.mobs.shape, "display_name")).toEqual([]);
  expect(suggest(FILE.units.shape, "plainUnit")).toEqual(pack.army.units.map(({ id }) => id));
  expect(suggest(FILE.campaign.shape, "spells")).toEqual(pack.army.spells.map(({ id }) => id));
  for (const { shape } of [FILE.relics, FILE.commanders])
    expect(suggest(shape, "earnedBy")).toEqual(pack.deeds.map(({ id }) => id));

  const shape = shapeOf(z.object({ prizes: z.array(ref("lootTables")).min(1) }));
  expect(blankOf(shape, pack.ids)).toEqual({ prizes: ["hoard"] });
});

test("a copy in a catalogue gets an id of its own, and one in any other list stays as it is", () => {
  const copied = (list: Shape, entry: Json) => distinctFrom(list, [entry], entry);
  expect(copied(FILE.mobs.shape, { mob_id: "rat" })).toEqual({ mob_id: "rat_2" });
  expect(copied(fieldShapes(FILE.spells.shape).get("spells") ?? {}, { id: "gust", name: "Gust" })).toEqual({
    id: "gust_2",
    name: "Gust",
  });
  const difficulties = fieldShapes(FILE.difficulty.shape).get("difficulties") ?? {};
  expect(copied(difficulties, { name: "Hard" })).toEqual({ name: "Hard_2" });
  expect(copied(shapeOf(z.array(z.object({ name: z.string() }))), { name: "Hard" })).toEqual({
    name: "Hard",
  });
});
