import { childOf, isJsonObject, type Json, textOf } from "../../core/json.ts";
import { PALETTE } from "../../core/palette.ts";
import type { Pack } from "../pack.ts";
import { unusedName } from "../unused-name.ts";
import { catalogueMarkOf } from "./marks.ts";
import { choicesOf, fieldShapes, formsOf, itemShape, type Shape } from "./shape.ts";
import { suggestionsFor } from "./suggestions.ts";

export function defaultOf(shape: Shape): Json | undefined {
  return shape.default === undefined ? undefined : JSON.parse(JSON.stringify(shape.default));
}

export function isColour(shape: Shape): boolean {
  return shape.pattern?.startsWith("^#") === true;
}

/** A sound value to start from. A field that names something gets the first of `ids` that it may name. */
export function blankOf(shape: Shape, ids: Pack["ids"]): Json {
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
      return Array.from({ length: form.minItems ?? 0 }, () => blankOf(itemShape(form) ?? {}, ids));
    case "object":
      return Object.fromEntries(
        [...fieldShapes(form)]
          .filter(([name]) => form.required?.includes(name))
          .map(([name, inner]) => [name, blankOf(inner, ids)]),
      );
    default:
      return isColour(form)
        ? PALETTE.brass
        : (suggestionsFor(shape, ids)[0] ?? (form.minLength ? "new" : ""));
  }
}

/** An entry to put beside `others` in a list of this shape. In a catalogue, it gets an id that none of them has. */
export function distinctFrom(list: Shape, others: readonly Json[], entry: Json): Json {
  const field = catalogueMarkOf(list)?.idField;
  if (!field || !isJsonObject(entry)) return entry;
  const taken = others.map((other) => textOf(childOf(other, field)));
  return { ...entry, [field]: unusedName(textOf(entry[field]), taken) };
}
