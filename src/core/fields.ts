import * as z from "zod";

// File schemas stay plain (no transforms, no coercion), so that the loader, the editor schemas, the
// workshop's forms and the reference page can all be driven by them.

/** An id that content uses to name other content. */
export const idSchema = z.string().trim().min(1).max(100);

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

/** Marks an id as naming an entry of a catalogue: "mobs", say. Merging, suggestions and `--set` follow the mark. */
export function ref(catalogue: string): z.ZodString {
  return idSchema.meta({ ref: catalogue });
}
