import { ART_KINDS, type ArtKind, type CatalogueMark } from "../../core/fields.ts";
import { entryShape, formsOf, itemShape, type Shape } from "./shape.ts";

// Reads back, from a JSON Schema, what the functions of `core/fields.ts` marked on a schema.

export interface Reference {
  /** The name of a catalogue. */
  readonly to: string;
  readonly soft: boolean;
  /** Finds ids inside a longer text. */
  readonly pattern: RegExp | undefined;
}

export function referenceOf({ ref, softRef, refPattern }: Shape): Reference | undefined {
  if (typeof ref !== "string") return undefined;
  const pattern = typeof refPattern === "string" ? new RegExp(refPattern, "gi") : undefined;
  return { to: ref, soft: softRef === true, pattern };
}

/** What the keys of a table name. */
export function keyReferenceOf({ propertyNames }: Shape): Reference | undefined {
  return typeof propertyNames === "object" ? referenceOf(propertyNames) : undefined;
}

/** The shape itself, and its forms, items and entries, but not the named fields of any. */
export function valueShapes(shape: Shape): Shape[] {
  const inner = formsOf(shape).flatMap((form) => {
    const part = itemShape(form) ?? entryShape(form);
    return part ? [form, ...valueShapes(part)] : [form];
  });
  return [...new Set([shape, ...inner])];
}

function isCatalogueMark(mark: unknown): mark is CatalogueMark {
  return typeof mark === "object" && mark !== null && "name" in mark && "noun" in mark;
}

export function catalogueMarkOf({ catalogue }: Shape): CatalogueMark | undefined {
  return isCatalogueMark(catalogue) ? catalogue : undefined;
}

export function artKindOf({ art }: Shape): ArtKind | undefined {
  return ART_KINDS.find((kind) => kind === art);
}
