import {
  applyEdits,
  createScanner,
  type Edit,
  findNodeAtLocation,
  modify,
  type Node,
  parseTree,
} from "jsonc-parser";
import type { Json } from "../../core/json.ts";
import type { JsonPath } from "../diagnostic.ts";
import { spellingsOf } from "../pack-files.ts";

// jsonc-parser's `modify` lays out the neighbours of a change again, and moves or drops their comments,
// so it is used only where there are no neighbours.

const BYTE_ORDER_MARK = "\uFEFF";

function spelledAsInFile(node: Node | undefined, [step, ...rest]: JsonPath): (string | number)[] {
  if (step === undefined) return [];
  const childAt = (key: string | number) => node && findNodeAtLocation(node, [key]);
  const key = typeof step === "string" && !childAt(step) ? (spellingsOf(step).find(childAt) ?? step) : step;
  return [key, ...spelledAsInFile(childAt(key), rest)];
}

const endOf = (node: Node) => node.offset + node.length;
const lineBefore = (text: string, offset: number) => text.slice(text.lastIndexOf("\n", offset) + 1, offset);
const lineBreakOf = (text: string) => (text.includes("\r\n") ? "\r\n" : "\n");
const indentOf = (text: string) => text.match(/^[ \t]+(?=["{[])/m)?.[0] ?? "";

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** `value` on one line or on several, as `model` is. */
function writtenLike(model: Node, text: string, value: Json): string {
  const spansLines = text.slice(model.offset, endOf(model)).includes("\n");
  const margin = lineBefore(text, model.offset).match(/^[ \t]*/)?.[0] ?? "";
  return JSON.stringify(value, null, spansLines ? indentOf(text) : "").replaceAll(
    "\n",
    lineBreakOf(text) + margin,
  );
}

function removal(text: string, node: Node): Edit[] {
  const entry = node.parent?.type === "property" ? node.parent : node;
  const siblings = entry.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(entry) - 1];
  const comma = commaAfter(text, entry) ?? (previous && commaAfter(text, previous));
  const before = lineBefore(text, entry.offset);
  const ownsLine = before.trim() === "" && /^,?[ \t]*\r?\n/.test(text.slice(endOf(entry)));
  const start = ownsLine ? entry.offset - before.length - lineBreakOf(text).length : entry.offset;
  const cut = { offset: Math.max(start, 0), length: endOf(entry) - Math.max(start, 0), content: "" };
  return comma === undefined ? [cut] : [cut, { offset: comma, length: 1, content: "" }];
}

function additionAfter(last: Node, text: string, entry: string): Edit[] {
  const margin = lineBefore(text, last.offset);
  const comma = commaAfter(text, last);
  const end = comma === undefined ? endOf(last) : comma + 1;
  const remark = text.slice(end).match(/^[ \t]*(\/\/.*|\/\*.*?\*\/)/)?.[0] ?? "";
  const ownLine = margin.trim() === "";
  const gap = ownLine ? `${remark}${lineBreakOf(text)}${margin}` : " ";
  const content = comma === undefined ? `,${gap}${entry}` : `${gap}${entry},`;
  return [{ offset: end, length: ownLine ? remark.length : 0, content }];
}

function editsFor(text: string, mainPath: JsonPath, value: Json | undefined): Edit[] {
  const root = parseTree(text);
  const path = spelledAsInFile(root, mainPath);
  const old = root && findNodeAtLocation(root, path);
  if (value === undefined) return old ? removal(text, old) : [];
  if (old) return [{ offset: old.offset, length: old.length, content: writtenLike(old, text, value) }];

  const key = path.at(-1);
  const last = root && findNodeAtLocation(root, path.slice(0, -1))?.children?.at(-1);
  if (last) {
    const name = typeof key === "string" ? `${JSON.stringify(key)}: ` : "";
    return additionAfter(last, text, name + writtenLike(last, text, value));
  }
  const indent = indentOf(text);
  const formattingOptions = { insertSpaces: !indent.startsWith("\t"), tabSize: indent.length || 2 };
  return modify(text, path, value, { formattingOptions });
}

/**
 * Sets one value, or removes it when `value` is undefined; an index past the end adds to a list. The rest
 * of the file stays as it was: layout, comments, line endings, unknown fields, and the spelling that it
 * uses (`moves` for `max_moves`).
 */
export function editJson(
  bytes: Uint8Array,
  path: JsonPath,
  value: Json | undefined,
): Uint8Array<ArrayBuffer> {
  const saved = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  const mark = saved.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const text = saved.slice(mark.length);
  return new TextEncoder().encode(mark + applyEdits(text, editsFor(text, path, value)));
}
