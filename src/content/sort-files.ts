import { type Diagnostic, fileDiagnostic } from "./diagnostic.ts";
import { childrenOf, fieldsOf, type JsonNode } from "./json/json-node.ts";
import { decodeJson, parseJson } from "./json/parse-json.ts";
import type { Files } from "./pack.ts";
import { LEVEL_FILE, PACK_FILES, type PackFile, packFileAt } from "./pack-files.ts";
import {
  intendedJsonPath,
  isHiddenPath,
  isJsonPath,
  isPicturePath,
  LEVELS_FOLDER,
  levelNameOf,
  SCHEMAS_FOLDER,
} from "./paths.ts";
import { Report } from "./report.ts";
import { fieldNamed, itemShape } from "./schema/shape.ts";
import { closest, quoted } from "./wording.ts";

/** Fields that any JSON file might have. */
const COMMONPLACE = ["title", "description", "theme"];

const FOREIGN = "Skipped: this is neither a level nor one of a pack's files.";

/** Whether it tells of a file that was skipped for having none of a level's fields, though it is among levels. */
export function isSkippedAmongLevels({ file, message }: Diagnostic): boolean {
  return message === FOREIGN && /(^|[\\/])levels[\\/][^\\/]+$/i.test(file);
}

function keysOf(node: JsonNode | undefined): string[] {
  return [...fieldsOf(node).keys()].filter((key) => key !== "$schema");
}

function mostlyFits(keys: readonly string[], { shape }: PackFile): boolean {
  return 2 * keys.filter((key) => fieldNamed(itemShape(shape) ?? shape, key)).length > keys.length;
}

function levelKeys(keys: readonly string[]): string[] {
  return keys.filter((key) => fieldNamed(LEVEL_FILE.shape, key));
}

const isTelling = (key: string) => !COMMONPLACE.includes(key);

function isLevel(keys: readonly string[]): boolean {
  const telling = levelKeys(keys).filter(isTelling);
  const unmistakable = telling.some((key) => key === "layout" || key.includes("_"));
  return unmistakable || (telling.length > 0 && mostlyFits(keys, LEVEL_FILE));
}

/** The pack file that this one resembles, by its fields or by its name. */
function likeness(path: string, root: JsonNode | undefined): string | undefined {
  const isList = Array.isArray(root?.value);
  const keys = keysOf(isList ? childrenOf(root)[0] : root);
  const byFields = PACK_FILES.find(
    (file) => (file.shape.type === "array") === isList && keys.length > 1 && mostlyFits(keys, file),
  );
  const stems = PACK_FILES.map(({ name }) => levelNameOf(name));
  const stem = closest(levelNameOf(path), stems);
  return byFields?.name ?? (stem && `${stem}.json`);
}

/** Why a JSON file is not read, or undefined when it is one of ours. */
function reasonToSkip(path: string, bytes: Uint8Array): Diagnostic | undefined {
  if (packFileAt(path)) return undefined;
  const folder = path.slice(0, path.lastIndexOf("/") + 1).toLowerCase();
  if (folder !== "" && folder !== LEVELS_FOLDER) {
    const astray = folder.startsWith(LEVELS_FOLDER) || packFileAt(path.slice(folder.length));
    const message = "Skipped: JSON is read only at the top of a pack and directly in `levels/`.";
    return fileDiagnostic(astray ? "warning" : "note", path, message);
  }
  const text = decodeJson(path, bytes);
  // What cannot be read may well be a level, and a level must not go missing in silence.
  if (typeof text !== "string") return undefined;
  const { root, whole } = parseJson({ file: path, text, inherited: false }, new Report());
  const keys = keysOf(root);
  const namedLikeLevel = folder === LEVELS_FOLDER || /^level[\W_]*\d*\.json$/i.test(path);
  if (isLevel(keys) || (!whole && (namedLikeLevel || keys.length === 0))) return undefined;
  if (namedLikeLevel && levelKeys(keys).length > 0) return undefined;
  const like = likeness(path, root);
  if (like) {
    const fix = `It looks like ${quoted(like)}: give it that name, at the top of the pack.`;
    return fileDiagnostic("warning", path, `Skipped: no file of a pack has this name. ${fix}`);
  }
  if (namedLikeLevel && keys.length === 0) return undefined;
  if (levelKeys(keys).some(isTelling)) {
    const message = "Skipped: few of its fields are a level's. If it is a level, move it into `levels/`.";
    return fileDiagnostic("warning", path, message);
  }
  return fileDiagnostic("note", path, FOREIGN);
}

/** A warning for a file that would be read if its name ended in `.json`. */
function wrongEnding(path: string, bytes: Uint8Array): Diagnostic | undefined {
  const intended = intendedJsonPath(path);
  if (intended === undefined || reasonToSkip(intended, bytes)) return undefined;
  const name = quoted(intended.slice(intended.lastIndexOf("/") + 1));
  return fileDiagnostic("warning", path, `Skipped: the name must end in \`.json\`. Rename it to ${name}.`);
}

/** Tells a pack's own JSON and pictures from whatever else lies in its folder. */
export function sortFiles(files: Files): { own: Files; skipped: Diagnostic[] } {
  const own = new Map<string, Uint8Array>();
  const skipped: Diagnostic[] = [];
  for (const [path, bytes] of files) {
    if (isHiddenPath(path) || path.startsWith(SCHEMAS_FOLDER)) continue;
    const reason = isJsonPath(path) ? reasonToSkip(path, bytes) : wrongEnding(path, bytes);
    if (reason) skipped.push(reason);
    else if (isJsonPath(path) || isPicturePath(path)) own.set(path, bytes);
  }
  return { own, skipped };
}

export function ownFiles(files: Files): Files {
  return sortFiles(files).own;
}
