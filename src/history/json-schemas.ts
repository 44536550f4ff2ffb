import * as z from "zod";
import type { Json, JsonObject } from "../core/json.ts";

export const jsonSchema: z.ZodType<Json> = z.json();

export const jsonObjectSchema: z.ZodType<JsonObject> = z.record(z.string(), jsonSchema);
