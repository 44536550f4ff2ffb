import { CATALOGUES } from "../../../content/catalogues.ts";
import { choicesOf, fieldShapes, formsOf, itemShape, type Shape } from "../../../content/schema/shape.ts";
import { isJsonObject, type Json } from "../../../core/json.ts";
import { bestBy } from "../../../core/order.ts";
import { unusedName } from "../draft/unused-name.ts";
import { childOf, defaultOf, textOf } from "./place.ts";

export type Suggest = (field: string) => readonly string[];

const NEW_COLOUR = "#A8854A";

export function isColour(shape: Shape): boolean {
  return shape.pattern?.startsWith("^#") === true;
}

/** A sound value to start from. `suggest` gives the names that a field of text may hold. */
export function blankOf(shape: Shape, suggest: Suggest = () => [], field = ""): Json {
  const [form = shape] = formsOf(shape);
  const usual = defaultOf(shape) ?? defaultOf({ default: choicesOf(form)?.[0] });
  if (usual !== undefined) return usual;
  switch (form.type) {
    case "integer":
    case "number":
      return Math.max(form.minimum ?? 0, Math.min(0, form.maximum ?? 0));
    case "boolean":
      return false;
    case "array":
      return Array.from({ length: form.minItems ?? 0 }, () => blankOf(itemShape(form) ?? {}, suggest, field));
    case "object":
      return Object.fromEntries(
        [...fieldShapes(form)]
          .filter(([name]) => form.required?.includes(name))
          .map(([name, inner]) => [name, blankOf(inner, suggest, name)]),
      );
    default:
      return isColour(form) ? NEW_COLOUR : (suggest(field)[0] ?? (form.minLength ? "new" : ""));
  }
}

/** The id field of the catalogue whose entries have most of this one's fields. */
function idFieldOf(entry: Json): string | undefined {
  const has = (field: string) => childOf(entry, field) !== undefined;
  const candidates = CATALOGUES.filter(({ idField }) => idField !== undefined && has(idField));
  return bestBy(candidates, (catalogue) => [...fieldShapes(catalogue.entry).keys()].filter(has).length)
    ?.idField;
}

/** An entry to put beside `others`, with an id that none of them has. */
export function distinctFrom(others: readonly Json[], entry: Json): Json {
  const field = idFieldOf(entry);
  if (!field || !isJsonObject(entry)) return entry;
  const taken = others.map((other) => textOf(childOf(other, field)));
  return { ...entry, [field]: unusedName(textOf(entry[field]), taken) };
}
