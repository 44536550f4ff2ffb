import { CATALOGUES, catalogueNamed } from "../catalogues.ts";
import type { Documents } from "../documents.ts";
import { childOf, fieldsOf, type JsonNode, pathOf, textOf } from "../json/json-node.ts";
import { FILE, PACK_FILES } from "../pack-files.ts";
import { LEVELS_FOLDER } from "../paths.ts";
import type { Report } from "../report.ts";
import { fieldShapes, type Shape } from "../schema/shape.ts";
import { formatPath } from "../wording.ts";
import { borrow, reportRepeatedIds } from "./borrow.ts";
import { settleCommanders } from "./commanders.ts";
import { entriesOf } from "./entries.ts";
import { settleFactions } from "./factions.ts";
import type { Merge } from "./merge.ts";
import { settleWaveTables } from "./wave-tables.ts";

/** Gives the settings that it added. Lists and tables are never mixed: they are replaced whole. */
function fillSettings(own: JsonNode, base: JsonNode | undefined, shape: Shape): JsonNode[] {
  const fields = own.value;
  if (!(fields instanceof Map)) return [];
  return [...fieldShapes(shape)].flatMap(([name, fieldShape]) => {
    const [ownField, baseField] = [fields.get(name), fieldsOf(base).get(name)];
    if (ownField) return fillSettings(ownField, baseField, fieldShape);
    if (baseField) fields.set(name, baseField);
    return baseField ?? [];
  });
}

/** Lays `own` over `base`. It takes both apart to do so. */
export function overlay(base: Documents, own: Documents, report: Report, reviewed: boolean): Merge {
  const hasLevels = own.levels.size > 0;
  const merge: Merge = {
    documents: {
      roots: new Map([...base.roots, ...own.roots]),
      levels: hasLevels ? own.levels : base.levels,
    },
    baseEntries: new Map(CATALOGUES.map((kind) => [kind, [...entriesOf(base, kind)]])),
    report,
    reviewed,
    fromBase: hasLevels ? [] : [{ file: LEVELS_FOLDER, what: "every level" }],
    borrowed: new Set(),
    unresolved: new Set(),
    hints: new Map(),
  };
  for (const file of PACK_FILES) {
    const root = own.roots.get(file);
    if (!own.roots.has(file) && base.roots.has(file))
      merge.fromBase.push({ file: file.name, what: "the whole file" });
    for (const setting of root ? fillSettings(root, base.roots.get(file), file.shape) : []) {
      merge.fromBase.push({ file: file.name, what: `the setting ${formatPath(pathOf(setting))}` });
    }
  }
  if (reviewed) reportRepeatedIds(merge);
  // Factions come first, as they decide which of the base's entries stay. Only the pack's own files bring one in.
  const factions = catalogueNamed("factions");
  borrow(merge, ({ to, node }) => to === factions && !node.source.inherited);
  if (own.roots.size > 0)
    settleFactions(merge, textOf(childOf(base.roots.get(FILE.battle), "defaultFaction")));
  settleWaveTables(merge);
  settleCommanders(merge, base);
  borrow(merge, ({ to }) => to !== factions);
  return merge;
}
