import * as z from "zod";
import { remembered } from "../../core/remembered.ts";
import { listed } from "../wording.ts";

/** A file's or a field's JSON Schema. The loader, editors, forms and the reference page all read these. */
export type Shape = z.core.JSONSchema.JSONSchema;

/** What people may write, so a field with a default is optional. */
export function shapeOf(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, { io: "input", target: "draft-7", unrepresentable: "any" });
}

function asShape(part: unknown): Shape | undefined {
  const isShape = (value: unknown): value is Shape =>
    typeof value === "object" && value !== null && !Array.isArray(value);
  return isShape(part) ? part : undefined;
}

/** The named fields of an object, in the schema's order. */
export function fieldShapes(shape: Shape): Map<string, Shape> {
  return new Map(Object.entries(shape.properties ?? {}).map(([name, field]) => [name, asShape(field) ?? {}]));
}

/** The entries of a table, whose keys are names of the writer's choosing. */
export function entryShape(shape: Shape): Shape | undefined {
  return shape.properties ? undefined : asShape(shape.additionalProperties);
}

export function itemShape(shape: Shape, index = 0): Shape | undefined {
  return asShape(Array.isArray(shape.items) ? shape.items[index] : shape.items);
}

/** The forms that a value may take: just the shape itself, unless it is a union. */
export function formsOf(shape: Shape): Shape[] {
  if (Array.isArray(shape.type)) return shape.type.map((type) => ({ ...shape, type }));
  return (shape.anyOf ?? shape.oneOf)?.flatMap(formsOf) ?? [shape];
}

export function otherSpellings({ alsoSpelled }: Shape): string[] {
  return Array.isArray(alsoSpelled) ? alsoSpelled.map(String) : [];
}

export function isWithoutEffect(shape: Shape): boolean {
  return shape.withoutEffect === true;
}

/** A file can have half a million keys to look up, so each shape's spellings are listed once. */
const SPELLINGS = new WeakMap<Shape, ReadonlyMap<string, string>>();

/** The main spelling of the field that `key` names, if it names one. */
export function fieldNamed(shape: Shape, key: string): string | undefined {
  const spellings = remembered(
    SPELLINGS,
    shape,
    () =>
      new Map(
        [...fieldShapes(shape)].flatMap(([name, field]) =>
          [name, ...otherSpellings(field)].map((spelling) => [spelling, name]),
        ),
      ),
  );
  return spellings.get(key);
}

export function choicesOf(shape: Shape): readonly unknown[] | undefined {
  return shape.const === undefined ? shape.enum : [shape.const];
}

function bounds(lowest: number | undefined, highest: number | undefined): string {
  const low = lowest !== undefined && lowest > Number.MIN_SAFE_INTEGER;
  const high = highest !== undefined && highest < Number.MAX_SAFE_INTEGER;
  if (low && high) return ` from ${lowest} to ${highest}`;
  if (low) return ` of at least ${lowest}`;
  return high ? ` of at most ${highest}` : "";
}

function describeForm(shape: Shape): string {
  const choices = choicesOf(shape);
  if (choices) {
    return listed(
      choices.map((choice) => JSON.stringify(choice)),
      "or",
      choices.length,
    );
  }
  switch (shape.type) {
    case "integer":
      return `a whole number${bounds(shape.minimum, shape.maximum)}`;
    case "number":
      return `a number${bounds(shape.minimum, shape.maximum)}`;
    case "boolean":
      return "true or false";
    case "string":
      return "text";
    case "array":
      return "a list";
    case "object":
      return entryShape(shape) ? "a table by name" : "an object";
    case "null":
      return "null";
    default:
      return "anything";
  }
}

/** "a whole number from 3 to 16" */
export function describeShape(shape: Shape): string {
  return listed([...new Set(formsOf(shape).map(describeForm))], "or");
}
