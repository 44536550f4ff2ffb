import { InvalidArgumentError } from "commander";
import { findNodeAtLocation, parse, parseTree } from "jsonc-parser";
import type { JsonPath } from "../../content/diagnostic.ts";
import { editJson } from "../../content/json/edit-json.ts";
import { loadPack } from "../../content/load-pack.ts";
import type { Pack } from "../../content/pack.ts";
import { describeShape, formsOf } from "../../content/schema/shape.ts";
import { quoted } from "../../content/wording.ts";
import type { Json } from "../../core/json.ts";
import { required } from "../../core/required.ts";
import { type Dial, decimalStep, onDial } from "../../lab/tuning/dial.ts";
import { Failure } from "../failure.ts";
import type { Source } from "../source.ts";
import {
  copiesOf,
  type FieldKeys,
  type FoundField,
  findField,
  loadCopies,
  setField,
} from "../sweep/set-field.ts";

/** A numeric field of a pack, named as `--set` names it. */
export interface Tunable {
  readonly dial: Dial;
  /** Only for a value that the dial accepts. */
  packAt(value: number): Pack;
  /** The file of the pack that holds the field, or would. */
  readonly file: string;
  /** That file with the value in it. `current` is what it holds now, if it exists. */
  written(value: number, current: Uint8Array | undefined): Uint8Array;
}

const LARGEST = 1e9;

function jsonAt(bytes: Uint8Array | undefined, path: JsonPath): Json | undefined {
  const text = new TextDecoder().decode(bytes);
  const root = parseTree(text, [], { allowTrailingComma: true });
  const node = root && findNodeAtLocation(root, [...path]);
  return node && parse(text.slice(node.offset, node.offset + node.length));
}

function dialOf(field: string, { places, file }: FoundField, base: ReadonlyMap<string, Uint8Array>): Dial {
  const { path, shape, json } = required(places[0], "place");
  const form = formsOf(shape).find(({ type }) => type === "integer" || type === "number");
  if (!form) throw new InvalidArgumentError(`It is ${describeShape(shape)}, and only a number can be tuned.`);
  const isSetting = path.every((step) => typeof step === "string");
  const inherited = isSetting ? jsonAt(base.get(file), path) : undefined;
  const { minimum: lowest = -LARGEST, maximum: highest = LARGEST } = form;
  const given = Number(json ?? inherited ?? shape.default);
  const from = Number.isFinite(given) ? given : Math.min(highest, Math.max(lowest, 0));
  return { field, from, lowest, highest, step: form.type === "integer" ? 1 : decimalStep(from) };
}

export function tunableField(source: Source, field: string, keys: FieldKeys): Tunable {
  try {
    if (keys.optionNames.includes(field)) {
      throw new InvalidArgumentError(
        `That is an option, and no field of the content. Sweep it with \`simulate --set\`.`,
      );
    }
    const copies = copiesOf(source);
    const found = required(findField(copies, field, keys)[0], "field");
    const dial = dialOf(field, found, copies.base);
    const packs = new Map<number, Pack | undefined>();
    const packAt = (value: number) => {
      if (!packs.has(value)) {
        const edited = copiesOf(source);
        setField(edited, [field, `${value}`], keys);
        packs.set(value, loadCopies(edited).pack);
      }
      return packs.get(value);
    };
    const accepts = (value: number) => packAt(value) !== undefined;
    if (!accepts(onDial(dial, dial.from))) {
      throw new InvalidArgumentError(`It has no value to start from. Write one in ${found.file}.`);
    }
    const ownFile = [...source.files.keys()].find((path) => path.toLowerCase() === found.file.toLowerCase());
    const withValue = (bytes: Uint8Array, value: number) =>
      found.places.reduce((edited, { path }) => editJson(edited, path, value), bytes);
    return {
      dial: { ...dial, accepts },
      packAt: (value) => required(packAt(value), "pack"),
      file: ownFile ?? found.file,
      written(value, current) {
        const edited = withValue(
          required(found.files === copies.own ? current : found.files.get(found.file), found.file),
          value,
        );
        if (found.files === copies.own || !current) return edited;
        // The pack leaves this setting to the base pack. A list or table can only be taken over whole.
        const path = required(found.places[0], "place").path.slice(0, 1);
        return editJson(current, path, jsonAt(edited, path));
      },
    };
  } catch (error) {
    throw error instanceof InvalidArgumentError
      ? new Failure(`--field ${field}: ${error.message}`, 2)
      : error;
  }
}

/** A file that is copied from the base pack may mean something else as the pack's own. */
export function checkCanBeOwned(source: Source, { dial, file, packAt, written }: Tunable): void {
  const value = onDial(dial, dial.from);
  const { base, own } = copiesOf(source);
  if (loadPack(base, own.set(file, written(value, own.get(file)))).pack?.hash === packAt(value).hash) return;
  throw new Failure(
    `${quoted(dial.field)} comes from the base pack, whose ${file} does not fit this pack as it is. Give the pack its own first.`,
    2,
  );
}
