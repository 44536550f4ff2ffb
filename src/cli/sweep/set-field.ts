import { InvalidArgumentError } from "commander";
import { parse } from "jsonc-parser";
import { editJson } from "../../content/json/edit-json.ts";
import { parseValue } from "../../content/json/parse-json.ts";
import { type Loaded, loadPack } from "../../content/load-pack.ts";
import { isBesidePack, LEVEL_FILE, PACK_FILES, type PackFile, packFileAt } from "../../content/pack-files.ts";
import { LEVELS_FOLDER, levelNameOf } from "../../content/paths.ts";
import { fieldNamed, fieldShapes, itemShape, type Shape } from "../../content/schema/shape.ts";
import { quoted } from "../../content/wording.ts";
import { isJsonObject, type Json } from "../../core/json.ts";
import { required } from "../../core/required.ts";
import { readBaseFiles } from "../files.ts";
import type { Source } from "../source.ts";
import { locate, type Place, unknownName } from "./locate.ts";

/** Copies of the base pack's files and of the pack's own, to edit. */
interface FileCopies {
  readonly base: Map<string, Uint8Array>;
  readonly own: Map<string, Uint8Array>;
  readonly ownLevels: readonly string[];
}

/** What else a key may name, besides a field of a pack file. */
export interface FieldKeys {
  readonly inLevels: boolean;
  readonly optionNames: readonly string[];
}

/** Where a key leads in one file. */
export interface FoundField {
  /** The copies that the file is among. */
  readonly files: FileCopies["own"];
  readonly file: string;
  readonly places: readonly Place[];
}

export function copiesOf(source: Source): FileCopies {
  return {
    base: new Map(readBaseFiles()),
    own: new Map(source.files),
    ownLevels: [...source.levelFiles.values()],
  };
}

export function loadCopies({ base, own }: FileCopies): Loaded {
  return loadPack(base, own.size > 0 ? own : undefined);
}

function jsonIn(files: FileCopies["own"], file: string): Json {
  return parse(new TextDecoder().decode(files.get(file)));
}

function findIn(files: FileCopies["own"], file: string, shape: Shape, steps: readonly string[]): FoundField {
  return { files, file, places: locate(jsonIn(files, file), shape, steps) };
}

function findInLevels({ base, own, ownLevels }: FileCopies, steps: readonly string[]): FoundField[] {
  const baseLevels = [...base.keys()].filter((file) => file.startsWith(LEVELS_FOLDER));
  const [files, levels] = ownLevels.length > 0 ? [own, ownLevels] : [base, baseLevels];
  return levels.map((file) => findIn(files, file, LEVEL_FILE.shape, steps));
}

/** A setting that the pack leaves to the base pack is found there. */
function findInFile({ base, own }: FileCopies, packFile: PackFile, steps: readonly string[]): FoundField {
  const [first] = steps;
  if (isBesidePack(packFile))
    throw new InvalidArgumentError(`${packFile.name} changes nothing that is played.`);
  if (first === undefined) throw new InvalidArgumentError(`Name a field of ${packFile.name}, after a dot.`);
  const file = [...own.keys()].find((path) => packFileAt(path) === packFile);
  const json = file === undefined ? undefined : jsonIn(own, file);
  return file === undefined || (isJsonObject(json) && !Object.hasOwn(json, first))
    ? findIn(base, packFile.name, packFile.shape, steps)
    : findIn(own, file, packFile.shape, steps);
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
export function findField(
  copies: FileCopies,
  key: string,
  { inLevels, optionNames }: FieldKeys,
): FoundField[] {
  const [first = "", ...rest] = key
    .replace(/\.json(?=[.:[]):?/i, ".")
    .split(/[.[\]]+/)
    .filter(Boolean);
  const packFile = packFileAt(`${first}.json`);
  const levelShape = inLevels ? LEVEL_FILE.shape : {};
  if (fieldNamed(levelShape, first)) return findInLevels(copies, [first, ...rest]);
  if (packFile) return [findInFile(copies, packFile, rest)];
  throw unknownKey(first, rest, [...optionNames, ...fieldShapes(levelShape).keys()]);
}

export function setField(
  copies: FileCopies,
  [key, text]: readonly [key: string, text: string],
  keys: FieldKeys,
): void {
  for (const { files, file, places } of findField(copies, key, keys)) {
    for (const { path } of places)
      files.set(file, editJson(required(files.get(file), file), path, typedValue(text)));
  }
}
