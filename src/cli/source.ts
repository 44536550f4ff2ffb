import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Diagnostic } from "../content/diagnostic.ts";
import { loadPack } from "../content/load-pack.ts";
import type { Files, Pack } from "../content/pack.ts";
import { isMissingPicture } from "../content/pictures.ts";
import { isSkippedAmongLevels } from "../content/sort-files.ts";
import type { Targets } from "../content/targets-file.ts";
import { counted } from "../core/words.ts";
import { brokenContent, inspectPack, readBaseFiles } from "./files.ts";
import { tell } from "./output/terminal.ts";
import { printDiagnostics } from "./print-diagnostics.ts";

const WARNINGS_SHOWN = 3;

/** Checked content, with the files that it came from. */
export interface Source {
  readonly path: string;
  readonly pack: Pack;
  readonly targets?: Targets | undefined;
  /** What is doubtful in its files, such as a field that is unknown. */
  readonly warnings: readonly Diagnostic[];
  readonly files: Files;
  /** The path's own levels by name, each with its key in `files`. */
  readonly levelFiles: ReadonlyMap<string, string>;
  pathOf(file: string): string;
}

/** The first of those that lead to the same place, however their paths are spelled. */
export function distinctPaths<Item>(items: readonly Item[], pathOf: (item: Item) => string): Item[] {
  const places = items.map((item) => resolve(pathOf(item)));
  return items.filter((item, index) => places.indexOf(resolve(pathOf(item))) === index);
}

/** Opens a folder, a zip or a single file. The word "base" stands for the base pack, unless a file has it. */
export function openSource(path?: string): Source {
  const isBase = path === undefined || (path === "base" && !existsSync(path));
  const { pack, targets, diagnostics, files, levelFiles, pathOf } = isBase
    ? { ...loadPack(readBaseFiles()), files: new Map(), levelFiles: new Map(), pathOf: String }
    : inspectPack(path);
  if (!pack) throw brokenContent(diagnostics);
  // A misspelt field or a skipped level changes the figures, so it is never left to `validate` alone. A missing picture is.
  const warnings = diagnostics.filter(
    (diagnostic) =>
      (diagnostic.severity === "warning" && !isMissingPicture(diagnostic)) ||
      isSkippedAmongLevels(diagnostic),
  );
  printDiagnostics(warnings.slice(0, WARNINGS_SHOWN), process.stderr);
  if (warnings.length > WARNINGS_SHOWN) {
    tell(
      `And ${counted(warnings.length - WARNINGS_SHOWN, "more warning")}, which \`encroach validate\` lists.`,
    );
  }
  return { path: path ?? "base", pack, targets, warnings, files, levelFiles, pathOf };
}
