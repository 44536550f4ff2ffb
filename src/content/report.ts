import { compareText } from "../core/order.ts";
import type { Severity } from "../core/problem.ts";
import { counted } from "../core/words.ts";
import { type Diagnostic, fileDiagnostic, isError, type JsonPath } from "./diagnostic.ts";
import { type JsonNode, type Position, pathOf, type Source } from "./json/json-node.ts";

/** Starts the `file` of a diagnostic that lies in a file which the base pack supplied. */
export const BASE_PREFIX = "(base pack)/";

const MOST_OF_A_KIND = 100;

/** A function, where the words are costly to find: it is not called once a file has too many. */
type Message = string | (() => string);

/** Gathers the diagnostics of one load. */
export class Report {
  readonly #shown: Diagnostic[] = [];
  readonly #tallies = new Map<string, { severity: Severity; file: string; count: number }>();
  readonly #refused = new Set<JsonNode>();
  readonly #closed = new Set<string>();

  add(diagnostic: Omit<Diagnostic, "message">, message: Message): void {
    const { severity, file } = diagnostic;
    if (this.#closed.has(file)) return;
    const tally = this.#tallies.get(severity + file) ?? { severity, file, count: 0 };
    this.#tallies.set(severity + file, tally);
    if (++tally.count > MOST_OF_A_KIND) return;
    this.#shown.push({ ...diagnostic, message: typeof message === "string" ? message : message() });
  }

  addAll(diagnostics: readonly Diagnostic[]): void {
    for (const diagnostic of diagnostics) this.add(diagnostic, diagnostic.message);
  }

  /** Adds the last word on a file: whatever else is found in it only follows from this. */
  close(diagnostic: Diagnostic): void {
    this.addAll([diagnostic]);
    this.#closed.add(diagnostic.file);
  }

  addInText(source: Source, position: Position, message: string): void {
    this.#addIn(source, "error", position, [], message);
  }

  /** `rest` leads on from the node to something that is not a node: a missing field, a row in a text. */
  addAt(severity: Severity, node: JsonNode, message: Message, rest: JsonPath = []): void {
    this.#addIn(node.source, severity, node, [...pathOf(node), ...rest], message);
  }

  addAtKey(severity: Severity, node: JsonNode, message: Message): void {
    this.#addIn(node.source, severity, node.keyPosition ?? node, pathOf(node), message);
  }

  #addIn(source: Source, severity: Severity, { line, column }: Position, path: JsonPath, message: Message) {
    if (source.inherited && severity === "note") return;
    const file = source.inherited ? BASE_PREFIX + source.file : source.file;
    this.add({ severity, file, line, column, path }, message);
  }

  /** Reports that the node's own value is wrong, after which no review need speak of it. */
  refuse(node: JsonNode, message: Message): void {
    this.#refused.add(node);
    this.addAt("error", node, message);
  }

  hasRefused(node: JsonNode): boolean {
    return this.#refused.has(node);
  }

  hasErrors(): boolean {
    return this.#shown.some(isError);
  }

  diagnostics(): Diagnostic[] {
    const placed = this.#shown.toSorted((a, b) => a.line - b.line || a.column - b.column);
    const overflow = [...this.#tallies.values()]
      .filter(({ count }) => count > MOST_OF_A_KIND)
      .map(({ severity, file, count }) =>
        fileDiagnostic(severity, file, `And ${counted(count - MOST_OF_A_KIND, `more ${severity}`)}.`),
      );
    return [...placed, ...overflow].sort((a, b) => compareText(a.file, b.file));
  }
}
