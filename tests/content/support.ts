import { formatDiagnostic } from "../../src/content/diagnostic.ts";
import { baseFiles, load } from "../support/packs.ts";

/** What the loader says about these files, a line each. */
export function said(contents: Record<string, unknown>): string[] {
  return load(contents).diagnostics.map(formatDiagnostic);
}

export function errors(contents: Record<string, unknown>): string[] {
  return said(contents).filter((line) => /(^|: )error: /.test(line));
}

/** A copy of one of the base pack's files, to change. */
export function baseJson(name: string) {
  return JSON.parse(new TextDecoder().decode(baseFiles.get(name)));
}
