import * as z from "zod";

// File schemas stay plain (no transforms, no coercion), so that the loader, the editor schemas, the
// workshop's forms and the reference page can all be driven by them.

/** An id that content uses to name other content. */
export const idSchema = z.string().trim().min(1).max(100);

/** An id that also stands in a layout, where spaces and commas part the cells. */
export const layoutWordSchema = idSchema.regex(
  /^[^\s,]+$/,
  "A layout cannot name a kind with a space or a comma in it",
);

export const colourSchema = z.string().regex(/^#[0-9a-fA-F]{6}$/, 'Write a colour as "#RRGGBB"');

export function whole(lowest: number, highest: number): z.ZodInt {
  return z.int().min(lowest).max(highest);
}

export function decimal(lowest: number, highest: number): z.ZodNumber {
  return z.number().min(lowest).max(highest);
}

/** A field that other games' files carry and this one ignores. The loader says so in a note. */
export function withoutEffect(description: string): z.ZodOptional<z.ZodUnknown> {
  return z.unknown().optional().meta({ description, withoutEffect: true });
}

/** What a schema says of a list or table whose entries have ids. */
export interface CatalogueMark {
  /** What `ref` calls it. */
  readonly name: string;
  /** What messages call one entry. */
  readonly noun: string;
  /** The field of an entry that holds its id. In a table, the key is the id. */
  readonly idField?: string;
  readonly ignoresCase?: boolean;
  /** An unknown id is no error: the rules can do without the entry, and their review says what then happens. */
  readonly forgiving?: boolean;
}

/** Marks where ids are defined. The list or table is a whole file, or a field that is in no other list. */
export function catalogue<Schema extends z.ZodType>(mark: CatalogueMark, schema: Schema): Schema {
  return schema.meta({ catalogue: mark });
}

/** An id from a catalogue. An entry that the pack lacks is borrowed from the base pack, or else is an error. */
export function ref(catalogueName: string, text: z.ZodString = idSchema): z.ZodString {
  return text.meta({ ref: catalogueName });
}

/** An id from a catalogue that the rules pass over when the pack lacks it, so nothing is borrowed for it. */
export function softRef(catalogueName: string): z.ZodString {
  return idSchema.meta({ ref: catalogueName, softRef: true });
}

/** Texts, however nested, in which each match of `pattern` (in any letter case) is a `ref`. */
export function refsInText<Schema extends z.ZodType>(
  catalogueName: string,
  pattern: RegExp,
  schema: Schema,
): Schema {
  return schema.meta({ ref: catalogueName, refPattern: pattern.source });
}

export const ART_KINDS = ["head", "weapon", "icon", "theme", "material"] as const;

export type ArtKind = (typeof ART_KINDS)[number];

/** The name of a piece of built-in art. The workshop suggests those that the game has. */
export function artName(kind: ArtKind): z.ZodString {
  return idSchema.meta({ art: kind });
}
