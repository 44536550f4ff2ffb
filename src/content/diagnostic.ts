import type { Problem, Severity } from "../core/problem.ts";

export type JsonPath = Problem["path"];

/** A problem with its place. Lines and columns count from 1. */
export interface Diagnostic {
  readonly severity: Severity;
  /** The path inside the pack, or "" for the pack as a whole. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The field, under its main spelling: `max_moves` where the file says `moves`. */
  readonly path: JsonPath;
  readonly message: string;
}

export function fileDiagnostic(severity: Severity, file: string, message: string): Diagnostic {
  return { severity, file, line: 1, column: 1, path: [], message };
}

export function isError(problem: { readonly severity: Severity }): boolean {
  return problem.severity === "error";
}

/** "levels/ice.json:4:16: error: …", which editors and terminals turn into a link. */
export function formatDiagnostic({ severity, file, line, column, message }: Diagnostic): string {
  const text = `${file === "" ? "" : `${file}:${line}:${column}: `}${severity}: ${message}`;
  return printable(text);
}

/** Spells out control characters, so that a name from a pack can neither break a line nor steer a terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
