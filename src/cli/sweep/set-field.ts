import { InvalidArgumentError } from "commander";
import { parse } from "jsonc-parser";
import { editJson } from "../../content/json/edit-json.ts";
import { parseValue } from "../../content/json/parse-json.ts";
import { LEVEL_FILE, PACK_FILES, type PackFile, packFileAt } from "../../content/pack-files.ts";
import { LEVELS_FOLDER, levelNameOf } from "../../content/paths.ts";
import { fieldNamed, fieldShapes, itemShape, type Shape } from "../../content/schema/shape.ts";
import { quoted } from "../../content/wording.ts";
import { isJsonObject, type Json } from "../../core/json.ts";
import { required } from "../../core/required.ts";
import { locate, unknownName } from "./locate.ts";

/** Copies of the base pack's files and of the pack's own, to edit. */
export interface FileCopies {
  readonly base: Map<string, Uint8Array>;
  readonly own: Map<string, Uint8Array>;
  readonly ownLevels: readonly string[];
}

function jsonIn(files: FileCopies["own"], file: string): Json {
  return parse(new TextDecoder().decode(files.get(file)));
}

function edit(
  files: FileCopies["own"],
  file: string,
  shape: Shape,
  steps: readonly string[],
  value: Json,
): void {
  for (const path of locate(jsonIn(files, file), shape, steps)) {
    files.set(file, editJson(required(files.get(file), file), path, value));
  }
}

function setInLevels({ base, own, ownLevels }: FileCopies, steps: readonly string[], value: Json): void {
  const baseLevels = [...base.keys()].filter((file) => file.startsWith(LEVELS_FOLDER));
  const [files, levels] = ownLevels.length > 0 ? [own, ownLevels] : [base, baseLevels];
  for (const file of levels) edit(files, file, LEVEL_FILE.shape, steps, value);
}

/** A setting that the pack leaves to the base pack is changed there. */
function setInFile(
  { base, own }: FileCopies,
  packFile: PackFile,
  steps: readonly string[],
  value: Json,
): void {
  const [first] = steps;
  if (first === undefined) throw new InvalidArgumentError(`Name a field of ${packFile.name}, after a dot.`);
  const file = [...own.keys()].find((path) => packFileAt(path) === packFile);
  const json = file === undefined ? undefined : jsonIn(own, file);
  if (file === undefined || (isJsonObject(json) && !Object.hasOwn(json, first))) {
    edit(base, packFile.name, packFile.shape, steps, value);
  } else edit(own, file, packFile.shape, steps, value);
}

/** The keys that lead to a field of this name, anywhere in a shape. */
function keysTo(field: string, shape: Shape, key: string): string[] {
  const item = itemShape(shape);
  if (item) return keysTo(field, item, `${key}.*`);
  return [...fieldShapes(shape)].flatMap(([name, inner]) =>
    name === field ? `${key}.${name}` : keysTo(field, inner, `${key}.${name}`),
  );
}

function unknownKey(
  first: string,
  rest: readonly string[],
  otherKeys: readonly string[],
): InvalidArgumentError {
  const [whole] = PACK_FILES.flatMap(({ name, shape }) => keysTo(first, shape, levelNameOf(name)));
  if (whole) {
    return new InvalidArgumentError(
      `A key starts with its file. Did you mean ${quoted([whole, ...rest].join("."))}?`,
    );
  }
  const files = PACK_FILES.map(({ name }) => levelNameOf(name));
  return unknownName("option, field or pack file", first, [...otherKeys, ...files]);
}

/** "20" is a number and "[1,2]" a list. What is not JSON is text. */
function typedValue(text: string): Json {
  const { value = text } = parseValue("", text);
  return value;
}

/** `key` is a dotted path that starts with a pack file's name or, `inLevels`, with a field of a level. */
export function setField(
  copies: FileCopies,
  [key, text]: readonly [key: string, text: string],
  { inLevels, optionNames }: { inLevels: boolean; optionNames: readonly string[] },
): void {
  const [first = "", ...rest] = key
    .replace(/\.json(?=[.:[]):?/i, ".")
    .split(/[.[\]]+/)
    .filter(Boolean);
  const packFile = packFileAt(`${first}.json`);
  const levelShape = inLevels ? LEVEL_FILE.shape : {};
  if (fieldNamed(levelShape, first)) setInLevels(copies, [first, ...rest], typedValue(text));
  else if (packFile) setInFile(copies, packFile, rest, typedValue(text));
  else throw unknownKey(first, rest, [...optionNames, ...fieldShapes(levelShape).keys()]);
}
