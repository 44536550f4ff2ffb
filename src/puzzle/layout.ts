import type { Problem } from "../core/problem.ts";
import { counted } from "../core/words.ts";
import { LARGEST_SIDE, type LevelFile, SMALLEST_SIDE } from "./level-file.ts";

/** A cell as a level file draws it. A `type` is in lower case; without one, the level's own applies. */
export type LayoutCell =
  | { readonly kind: "random" | "hole" | "collectible" | "immune" | "cure" }
  | { readonly kind: "colour"; readonly colour: number }
  | { readonly kind: "obstacle"; readonly hits: number; readonly type?: string }
  | { readonly kind: "spreader"; readonly type?: string };

/** `layout[y][x]`. */
export type Layout = readonly (readonly LayoutCell[])[];

interface DeclaredSize {
  readonly width?: number | undefined;
  readonly height?: number | undefined;
}

/** A row as written, or a column of a layout that is a list of columns. */
interface Line {
  readonly words: readonly string[];
  readonly path: Problem["path"];
}

const SIGNS = { random: "0", hole: "X", collectible: "C", immune: "I", cure: "+" } as const;
const PLAIN_KINDS = ["random", "hole", "collectible", "immune", "cure"] as const;
const KNOWN_CELLS = "0 or . (any colour), 1-6, X, C, U, H<1-99>:<type>, S, S:<type>, I and +";

function parseCell(word: string): LayoutCell | undefined {
  const [, sign = "", type] = /^([^:]+)(?::(\S{1,100}))?$/.exec(word.toLowerCase()) ?? [];
  const typed = type === undefined ? {} : { type };
  if (sign === "s") return { kind: "spreader", ...typed };
  if (/^h([1-9]\d?)?$/.test(sign)) return { kind: "obstacle", hits: Number(sign.slice(1) || 2), ...typed };
  if (type !== undefined) return undefined;
  if (sign === "u") return { kind: "obstacle", hits: 1 };
  if (/^[1-6]$/.test(sign)) return { kind: "colour", colour: Number(sign) };
  const kind = sign === "." ? "random" : PLAIN_KINDS.find((plain) => SIGNS[plain].toLowerCase() === sign);
  return kind && { kind };
}

function formatCell(cell: LayoutCell): string {
  if (cell.kind === "colour") return String(cell.colour);
  if (cell.kind === "spreader") return cell.type ? `S:${cell.type}` : "S";
  if (cell.kind !== "obstacle") return SIGNS[cell.kind];
  if (cell.type) return `H${cell.hits}:${cell.type}`;
  return cell.hits === 1 ? "U" : `H${cell.hits}`;
}

function wordsOfRow(row: string): string[] {
  const words = row.split(/[\s,]+/).filter((word) => word !== "");
  return words.length === 1 ? [...words.join("")] : words;
}

function linesOf(written: NonNullable<LevelFile["layout"]>): Line[] {
  if (typeof written === "string") {
    return written
      .split(/[\r\n]+/)
      .map((row, index) => ({ words: wordsOfRow(row), path: ["layout", index] }));
  }
  return written.map((line, index) => ({
    words: typeof line === "string" ? wordsOfRow(line) : line.map((word) => String(word).trim()),
    path: ["layout", index],
  }));
}

/** The length that most lines have, so that the odd one out is the one blamed. */
function usualLength(lines: readonly Line[]): number {
  const lengths = lines.map((line) => line.words.length);
  const share = (length: number) => lengths.filter((other) => other === length).length;
  return lengths.reduce((usual, length) => (share(length) > share(usual) ? length : usual));
}

/** Gives a layout only when there is no problem: it never pads or cuts. */
export function parseLayout(
  written: NonNullable<LevelFile["layout"]>,
  { width, height }: DeclaredSize = {},
): { layout?: Layout; problems: Problem[] } {
  const byColumn = typeof written !== "string" && written.some((line) => typeof line !== "string");
  const rows = { name: "row", field: "grid_height", declared: height };
  const columns = { name: "column", field: "grid_width", declared: width };
  const [outer, inner] = byColumn ? [columns, rows] : [rows, columns];
  const lines = linesOf(written).filter((line) => byColumn || line.words.length > 0);
  const problems: Problem[] = [];
  const refuse = (path: Problem["path"], message: string) =>
    problems.push({ severity: "error", path, message });
  const fits = (count: number, name: string) => {
    if (count >= SMALLEST_SIDE && count <= LARGEST_SIDE) return true;
    refuse(
      ["layout"],
      `The layout has ${counted(count, name)}; a board has ${SMALLEST_SIDE} to ${LARGEST_SIDE}.`,
    );
    return false;
  };

  if (!fits(lines.length, outer.name)) return { problems };
  if (outer.declared !== undefined && outer.declared !== lines.length) {
    const first = Math.min(lines.length, outer.declared) + 1;
    const fault = `${outer.name} ${first} is ${lines.length < outer.declared ? "missing" : "one too many"}`;
    const sizes = `${counted(lines.length, outer.name)}, but ${outer.field} is ${outer.declared}`;
    refuse(["layout"], `The layout has ${sizes}: ${fault}.`);
  }
  const length = inner.declared ?? usualLength(lines);
  if (!fits(length, inner.name)) return { problems };

  const cells = lines.map(({ words, path }, index) => {
    const line = `Layout ${outer.name} ${index + 1}`;
    if (words.length !== length) {
      const wanted = inner.declared === undefined ? `other ${outer.name}s have` : `${inner.field} is`;
      refuse(path, `${line} has ${counted(words.length, "cell")}, but ${wanted} ${length}.`);
    }
    return words.slice(0, LARGEST_SIDE).flatMap((word, place) => {
      const cell = parseCell(word);
      const where = `${line}, ${inner.name} ${place + 1}`;
      if (!cell) refuse(path, `${where}: unknown cell "${word.slice(0, 40)}". Cells are ${KNOWN_CELLS}.`);
      return cell ?? [];
    });
  });
  if (problems.length > 0) return { problems };
  const layout = byColumn ? Array.from({ length }, (_, y) => cells.flatMap((line) => line[y] ?? [])) : cells;
  return { layout, problems };
}

export function formatLayout(layout: Layout): string {
  return layout.map((row) => row.map(formatCell).join(" ")).join("\n");
}
