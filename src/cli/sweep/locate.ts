import { InvalidArgumentError } from "commander";
import { folded } from "../../content/catalogues.ts";
import type { JsonPath } from "../../content/diagnostic.ts";
import { catalogueMarkOf } from "../../content/schema/marks.ts";
import {
  entryShape,
  fieldNamed,
  fieldShapes,
  formsOf,
  isWithoutEffect,
  itemShape,
  type Shape,
} from "../../content/schema/shape.ts";
import { didYouMean, listed, quoted } from "../../content/wording.ts";
import { isJsonObject, type Json } from "../../core/json.ts";

const EVERY_ENTRY = "*";

export interface Place {
  readonly path: JsonPath;
  readonly shape: Shape;
  /** Nothing, when it is not written in the file. */
  readonly json: Json | undefined;
}

interface Entry {
  readonly key: string | number;
  readonly json: Json | undefined;
  /** What a key may call it, the most telling first. */
  readonly names: readonly string[];
}

export function unknownName(what: string, name: string, choices: readonly string[]): InvalidArgumentError {
  const hint =
    didYouMean(name, choices) || (choices.length > 0 ? ` There are ${listed(choices.map(quoted))}.` : "");
  return new InvalidArgumentError(`There is no ${what} ${quoted(name)}.${hint}`);
}

function entriesOf(json: Json | undefined, idField?: string): Entry[] {
  if (!Array.isArray(json)) {
    const fields = Object.entries(isJsonObject(json) ? json : {});
    return fields.map(([key, item]) => ({ key, json: item, names: [key] }));
  }
  return json.map((item: Json, key) => {
    const id = idField !== undefined && isJsonObject(item) ? item[idField] : undefined;
    return { key, json: item, names: id === undefined ? [`${key}`] : [String(id).trim(), `${key}`] };
  });
}

function stepInto(json: Json | undefined, form: Shape, step: string): (Entry & { shape: Shape })[] {
  const catalogue = catalogueMarkOf(form);
  const entries = entriesOf(json, catalogue?.idField);
  const inner = itemShape(form) ?? entryShape(form);
  if (inner) {
    const isStep = (name: string) => folded(name, catalogue ?? {}) === folded(step, catalogue ?? {});
    const found = entries.filter(({ names }) => step === EVERY_ENTRY || names.some(isStep));
    if (found.length > 0) return found.map((entry) => ({ ...entry, shape: inner }));
    throw unknownName(
      catalogue?.noun ?? "entry",
      step,
      entries.flatMap(({ names }) => names.slice(0, 1)),
    );
  }
  const fields = fieldShapes(form);
  const key = fieldNamed(form, step);
  const shape = fields.get(key ?? step);
  if (key === undefined || !shape) throw unknownName("field", step, [...fields.keys()]);
  if (isWithoutEffect(shape)) throw new InvalidArgumentError(`${quoted(step)} has no effect in this game.`);
  return [{ key, json: entries.find((entry) => entry.key === key)?.json, names: [key], shape }];
}

/** Of the forms that a value may take, the one that this value has. */
function formOf(json: Json | undefined, shape: Shape): Shape {
  const entries = entriesOf(json);
  const fits = (form: Shape) =>
    form.type === (Array.isArray(json) ? "array" : "object") &&
    entries.every((entry) => (fieldShapes(form).get(`${entry.key}`)?.const ?? entry.json) === entry.json);
  return formsOf(shape).find(fits) ?? shape;
}

/**
 * The places in a file that the steps of a key lead to. A field need not be written in the file yet; an
 * entry of a list goes by its id, by its place counted from 0, or by `*` for all.
 */
export function locate(json: Json | undefined, shape: Shape, [step, ...rest]: readonly string[]): Place[] {
  if (step === undefined) return [{ path: [], shape, json }];
  return stepInto(json, formOf(json, shape), step).flatMap((entry) =>
    locate(entry.json, entry.shape, rest).map((place) => ({ ...place, path: [entry.key, ...place.path] })),
  );
}
