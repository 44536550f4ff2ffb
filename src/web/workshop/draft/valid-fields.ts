import type * as z from "zod";
import { isJsonObject, type Json } from "../../../core/json.ts";

/** An object without its faulty fields, and with defaults in their place: enough to draw it while it is mended. */
export function withValidFields<Value>(schema: z.ZodType<Value>, json: Json | undefined): Value | undefined {
  const { data, error } = schema.safeParse(json);
  if (!error || !isJsonObject(json)) return data;
  const faulty = new Set(error.issues.map(({ path }) => path[0]));
  return schema.safeParse(Object.fromEntries(Object.entries(json).filter(([name]) => !faulty.has(name))))
    .data;
}
