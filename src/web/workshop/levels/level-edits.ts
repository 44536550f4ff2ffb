import type { JsonPath } from "../../../content/diagnostic.ts";
import { levelNameOf } from "../../../content/paths.ts";
import { unusedName } from "../../../content/unused-name.ts";
import { type Point, type Size, samePoint } from "../../../core/grid.ts";
import { childOf, isJsonObject, itemsOf, type Json } from "../../../core/json.ts";
import { formatLayout, type Layout, type LayoutCell } from "../../../puzzle/layout.ts";
import type { Draft, Edit } from "../draft/draft.ts";
import { drawableLevel } from "./drawable-level.ts";

export const ANY_COLOUR: LayoutCell = { kind: "random" };

const NEW_SIZE = { width: 8, height: 8 };

function withSize(layout: Layout, { width, height }: Size): Layout {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => layout[y]?.[x] ?? ANY_COLOUR),
  );
}

/** Item by item, so that the comments between them stay. `before` says what each item of `written` means. */
function listEdits(path: JsonPath, written: Json | undefined, before: Json[], after: Json[]): Edit[] {
  // An empty text is no row of the layout.
  const indices = itemsOf(written).flatMap((item, index) => (/^[\s,]*$/.test(String(item)) ? [] : index));
  const changed = after.flatMap((item, order): Edit[] => {
    const [index, old] = [indices[order], before[order]];
    if (index === undefined) return [[[...path, itemsOf(written).length + order], item]];
    if (!Array.isArray(item) || !Array.isArray(old)) return item === old ? [] : [[[...path, index], item]];
    const line = childOf(written, index);
    return Array.isArray(line) ? listEdits([...path, index], line, old, item) : [[[...path, index], item]];
  });
  const removed = indices.slice(after.length).reverse();
  return [...changed, ...removed.map((index): Edit => [[...path, index], undefined])];
}

/** In the form that the file uses: one text, a list of rows, or a list of columns. */
function layoutEdits(written: Json | undefined, before: Layout, after: Layout): Edit[] {
  if (!Array.isArray(written)) return [[["layout"], formatLayout(after)]];
  const linesOf = (layout: Layout): Json[] => {
    if (!itemsOf(written).some(Array.isArray)) return formatLayout(layout).split("\n");
    const words = layout.map((row) => row.map((cell) => formatLayout([[cell]])));
    const typed = (word = "") => (/^\d$/.test(word) ? Number(word) : word);
    return (words[0] ?? []).map((_, x) => words.map((row) => typed(row[x])));
  };
  return listEdits(["layout"], written, linesOf(before), linesOf(after));
}

function redraw(draft: Draft, file: string, change: (layout: Layout) => Layout, gesture?: string): void {
  const before = drawableLevel(file, draft.bytes(file))?.layout;
  const after = before && change(before);
  if (!before || !after || formatLayout(before) === formatLayout(after)) return;
  const json = draft.read(file);
  const sides = { width: after[0]?.length, height: after.length };
  const sizes = Object.entries(sides).flatMap(([side, cells]): Edit[] => {
    const declared = childOf(json, `grid_${side}`) ?? childOf(json, side);
    return declared === undefined || Number(declared) === cells ? [] : [[[`grid_${side}`], cells]];
  });
  draft.edit(file, [...layoutEdits(childOf(json, "layout"), before, after), ...sizes], gesture);
}

export function paint(draft: Draft, file: string, points: Point[], cell: LayoutCell, stroke?: string) {
  const painted = (layout: Layout) =>
    layout.map((row, y) => row.map((old, x) => (points.some((at) => samePoint(at, [x, y])) ? cell : old)));
  redraw(draft, file, painted, stroke);
}

/** Adds or takes columns at the right and rows at the foot. */
export function resize(draft: Draft, file: string, size: Size): void {
  redraw(draft, file, (layout) => withSize(layout, size));
}

/** Adds a blank level, or a copy of `model`, after the last one, and selects it. */
export function addLevel(draft: Draft, model?: string): void {
  const { levelFiles } = draft;
  const number =
    1 + Math.max(0, ...levelFiles.map((file) => drawableLevel(file, draft.bytes(file))?.number ?? 0));
  const taken = [...levelFiles, ...draft.files.value.keys()].map(levelNameOf);
  const file = `${draft.levelsFolder}${unusedName(`level_${String(number).padStart(2, "0")}`, taken)}.json`;
  const blank = {
    level_number: number,
    max_moves: 20,
    target_score: 5000,
    layout: formatLayout(withSize([], NEW_SIZE)).split("\n"),
  };
  const bytes =
    model === undefined
      ? new TextEncoder().encode(`${JSON.stringify(blank, null, 2)}\n`)
      : draft.edited(model, isJsonObject(draft.read(model)) ? [[["level_number"], number]] : []).slice();
  draft.changeLevels(new Map([[file, bytes]]));
  draft.select({ level: file, view: "board" });
}

export function removeLevels(draft: Draft, files: readonly string[]): void {
  draft.changeLevels(new Map(files.map((file) => [file, undefined])));
}
