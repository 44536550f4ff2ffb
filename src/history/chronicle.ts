import * as z from "zod";
import { jsonObjectSchema } from "./json-schemas.ts";

export const chronicleEntrySchema = z.object({
  tick: z.int(),
  type: z.string(),
  entityId: z.int(),
  description: z.string(),
  data: jsonObjectSchema,
});

/** An event as it is kept: in words and plain data, so that it outlives the rules that made it. */
export type ChronicleEntry = Readonly<z.infer<typeof chronicleEntrySchema>>;
