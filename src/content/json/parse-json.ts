import { printParseErrorCode, visit } from "jsonc-parser";
import type { Json } from "../../core/json.ts";
import { type Diagnostic, fileDiagnostic, isError } from "../diagnostic.ts";
import { jsonTooLarge, MAX_NESTING } from "../limits.ts";
import { Report } from "../report.ts";
import { quoted } from "../wording.ts";
import { type JsonNode, type Position, type Source, toJson } from "./json-node.ts";
import { explainSyntaxFault } from "./syntax-errors.ts";

export function decodeJson(file: string, bytes: Uint8Array): string | Diagnostic {
  const excess = jsonTooLarge(bytes.length);
  if (excess) return fileDiagnostic("error", file, excess);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return fileDiagnostic(
      "error",
      file,
      "The file is not UTF-8 text. Save it again with the encoding UTF-8.",
    );
  }
}

/** Thrown to get out of the parser, which recurses. */
class StopParsing extends Error {}

/**
 * JSON with comments and trailing commas. After a fault that leaves the rest in doubt, `whole` is
 * false and `root` holds what came before it.
 */
export function parseJson(source: Source, report: Report): { root: JsonNode | undefined; whole: boolean } {
  const open: JsonNode[] = [];
  let root: JsonNode | undefined;
  let field: { name: string; position: Position } | undefined;

  const complain = (position: Position, message: string) => report.addInText(source, position, message);
  const stop = (position: Position, message: string) => {
    complain(position, message);
    throw new StopParsing();
  };

  function add(value: JsonNode["value"], offset: number, { line, column }: Position): JsonNode {
    const parent = open.at(-1);
    const siblings = parent?.value;
    const key = Array.isArray(siblings) ? siblings.length : field?.name;
    const node = { source, offset, line, column, parent, key, keyPosition: field?.position, value };
    if (Array.isArray(siblings)) siblings.push(node);
    else if (siblings instanceof Map && field) {
      const first = siblings.get(field.name);
      if (first) {
        const message = `The key ${quoted(field.name)} is repeated: it is already on line ${first.line}. Keep one.`;
        report.addAtKey("error", node, message);
      } else siblings.set(field.name, node);
    } else root = node;
    field = undefined;
    return node;
  }

  function begin(value: JsonNode["value"], offset: number, position: Position): void {
    if (open.length === MAX_NESTING)
      stop(position, `The nesting is too deep: the limit is ${MAX_NESTING} levels.`);
    open.push(add(value, offset, position));
  }

  const at = (line: number, character: number) => ({ line: line + 1, column: character + 1 });
  try {
    if (source.text.trim() === "") stop(at(0, 0), "The file is empty.");
    if (source.text.includes("\0")) stop(at(0, 0), "The file is not UTF-8 text: it holds zero bytes.");
    visit(
      source.text,
      {
        onObjectBegin: (offset, _length, line, character) => begin(new Map(), offset, at(line, character)),
        onArrayBegin: (offset, _length, line, character) => begin([], offset, at(line, character)),
        onObjectEnd: () => open.pop(),
        onArrayEnd: () => open.pop(),
        onObjectProperty(name, _offset, _length, line, character) {
          field = { name, position: at(line, character) };
        },
        onLiteralValue: (value, offset, _length, line, character) => add(value, offset, at(line, character)),
        onError(code, offset, length, line, character) {
          const fault = printParseErrorCode(code);
          // A tab typed inside a layout means what it looks like.
          if (fault === "InvalidCharacter") return;
          const message = explainSyntaxFault(fault, source.text.slice(offset, offset + length));
          const startsLine = character < 200 && source.text.slice(offset - character, offset).trim() === "";
          const canGoOn = fault === "CommaExpected" && startsLine;
          (canGoOn ? complain : stop)(at(line, character), message);
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error instanceof StopParsing) return { root, whole: false };
    throw error;
  }
  return { root, whole: true };
}

/** For a text that is no part of a pack: its value, or the first thing that is wrong with it. */
export function parseValue(file: string, text: string): { value?: Json; fault?: Diagnostic } {
  const report = new Report();
  const { root } = parseJson({ file, text, inherited: false }, report);
  const fault = report.diagnostics().find(isError);
  return fault ? { fault } : { value: root && toJson(root) };
}
