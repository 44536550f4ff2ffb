import { hashJson } from "../core/hash.ts";
import { sumBy } from "../core/numbers.ts";
import { compareText } from "../core/order.ts";
import { CATALOGUES, type Catalogue } from "./catalogues.ts";
import { checkContent } from "./check-content.ts";
import { type Diagnostic, fileDiagnostic, formatDiagnostic, isError } from "./diagnostic.ts";
import { parseDocuments } from "./documents.ts";
import { decodeJson } from "./json/parse-json.ts";
import { packTooLarge } from "./limits.ts";
import { entriesOf, idOf } from "./merge/entries.ts";
import type { BasePart } from "./merge/merge.ts";
import { overlay } from "./merge/overlay.ts";
import type { Files, Pack, Sources } from "./pack.ts";
import { FILE, isBesidePack, PACK_FILES, type PackFile, packFileAt } from "./pack-files.ts";
import { isJsonPath, LEVELS_FOLDER, levelNameOf, TEXTURES_FOLDER } from "./paths.ts";
import { reasonsUnplayable } from "./playable.ts";
import type { Publishing } from "./publishing-file.ts";
import { Report } from "./report.ts";
import { conform } from "./schema/conform.ts";
import { sortFiles } from "./sort-files.ts";
import type { Targets } from "./targets-file.ts";

export interface Loaded {
  /** There is one unless a diagnostic is an error. */
  readonly pack?: Pack | undefined;
  /** From the pack's own `targets.json`. The base pack's are never inherited. */
  readonly targets?: Targets | undefined;
  readonly publishing?: Publishing | undefined;
  readonly diagnostics: Diagnostic[];
  readonly fromBase: BasePart[];
  /** The JSON files that were read as the pack's own. */
  readonly ownFiles: string[];
  /** The file of each level that the pack itself has, by the level's name. */
  readonly levelFiles: ReadonlyMap<string, string>;
}

/** A load that ended before any file was read. */
export function refused(diagnostics: Diagnostic[]): Loaded {
  return { diagnostics, fromBase: [], ownFiles: [], levelFiles: new Map() };
}

const isLevelFile = (file: string) => !packFileAt(file);

function decodeAll(files: Files, report: Report): Sources["pack"] {
  return [...files]
    .filter(([file]) => isJsonPath(file))
    .sort(([first], [second]) => compareText(first, second))
    .map(([file, bytes]) => {
      const text = decodeJson(file, bytes);
      if (typeof text === "string") return { file, text };
      // The file still replaces the base's, so that nothing is checked against the wrong one.
      report.close(text);
      return { file, text: "" };
    });
}

/** `pictures` is left out for stored content, which has none and is not reviewed again. */
function assemble(sources: Sources, report: Report, overBase: boolean, pictures?: Files) {
  const merge = overlay(
    parseDocuments(sources.base, overBase, report),
    parseDocuments(sources.pack, false, report),
    report,
    pictures !== undefined,
  );
  const { content, levels } = checkContent(merge, pictures ?? new Map());
  const fromBase = overBase
    ? merge.fromBase.sort((first, second) => compareText(first.file, second.file))
    : [];
  if (!content || report.hasErrors()) return { fromBase };
  const hash = hashJson(JSON.parse(JSON.stringify({ ...content, levels })));
  const idsIn = (catalogue: Catalogue) =>
    entriesOf(merge.documents, catalogue).map((entry) => idOf(entry, catalogue));
  const ids = Object.fromEntries(CATALOGUES.map((catalogue) => [catalogue.name, idsIn(catalogue)]));
  return { pack: { ...content, levels, ids, hash, sources }, fromBase };
}

function readBeside<Value>(kind: PackFile<Value>, texts: Sources["pack"], report: Report): Value | undefined {
  const own = texts.filter(({ file }) => packFileAt(file) === kind);
  const root = parseDocuments(own, false, report).roots.get(kind);
  return root && conform(root, kind, report).value;
}

function nothingOfOurs(files: Files, skipped: Diagnostic[]): Diagnostic[] {
  if (files.size === 1 && skipped.length === 1) {
    return skipped.map((only) => ({
      ...only,
      severity: "error",
      message: only.message.replace("Skipped:", "Nothing to load:"),
    }));
  }
  const names = PACK_FILES.map(({ name }) => name).join(", ");
  const message = `Nothing to load: there is no level here, no ${TEXTURES_FOLDER}, and none of ${names}.`;
  return [fileDiagnostic("error", "", message), ...skipped];
}

/** Lays `files` over the base pack and checks the result. Without `files`, it loads the base pack alone. */
export function loadPack(base: Files, files?: Files): Loaded {
  const excess =
    files &&
    packTooLarge(
      files.size,
      sumBy(files.values(), ({ length }) => length),
    );
  if (excess) return refused([fileDiagnostic("error", "", excess)]);
  const { own, skipped } = sortFiles(files ?? new Map());
  if (files && ![...own.keys()].some((file) => isJsonPath(file) || file.startsWith(TEXTURES_FOLDER))) {
    return refused(nothingOfOurs(files, skipped));
  }

  const report = new Report();
  report.addAll(skipped);
  const pack = decodeAll(own, report);
  const ownFiles = pack.map(({ file }) => file);
  const levelFiles = new Map(ownFiles.filter(isLevelFile).map((file) => [levelNameOf(file), file]));
  const needed = new Map([...base].filter(([file]) => levelFiles.size === 0 || !isLevelFile(file)));
  const baseTexts = decodeAll(needed, report);
  const rules = (texts: Sources["pack"]) => texts.filter(({ file }) => !isBesidePack(packFileAt(file)));
  const sources = { base: rules(baseTexts), pack: rules(pack) };
  const { fromBase, pack: made } = assemble(sources, report, files !== undefined, files ? own : base);
  const targets = readBeside(FILE.targets, files ? pack : baseTexts, report);
  const publishing = readBeside(FILE.publishing, pack, report);
  const usable = report.hasErrors() ? undefined : made;
  return {
    pack: usable,
    targets,
    publishing,
    fromBase,
    diagnostics: report.diagnostics(),
    ownFiles,
    levelFiles,
  };
}

/** Gives stored sources the files that later releases added. */
function withNewerFiles({ base, pack }: Sources): Sources {
  const newer = PACK_FILES.filter(
    (kind) => kind.whenAbsent !== undefined && !base.some(({ file }) => packFileAt(file) === kind),
  );
  // Until a release took its name, a file of that name could only be a level.
  const wasLevel = (file: string) => newer.some((kind) => kind === packFileAt(file));
  return {
    base: [
      ...base,
      ...newer.map(({ name, whenAbsent }) => ({ file: name, text: JSON.stringify(whenAbsent) })),
    ],
    pack: pack.map(({ file, text }) => ({ file: wasLevel(file) ? LEVELS_FOLDER + file : file, text })),
  };
}

/**
 * Makes a pack again from its `sources`, whatever the base pack has become. They are not reviewed again, so this
 * throws only when they cannot be played.
 */
export function packFromSources(sources: Sources): Pack {
  const report = new Report();
  const { pack } = assemble(withNewerFiles(sources), report, sources.pack.length > 0);
  const faults = pack
    ? [...reasonsUnplayable(pack)]
    : report.diagnostics().filter(isError).map(formatDiagnostic);
  if (!pack || faults.length > 0) throw new Error(faults.join("\n"));
  return { ...pack, sources };
}
