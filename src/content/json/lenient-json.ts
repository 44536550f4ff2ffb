import type * as z from "zod";
import { isJsonObject, type Json } from "../../core/json.ts";
import { Report } from "../report.ts";
import type { JsonNode } from "./json-node.ts";
import { decodeJson, parseJson } from "./parse-json.ts";

/** Nothing when a fault leaves a part of the file in doubt. */
export function jsonTreeOf(bytes: Uint8Array, file: string): JsonNode | undefined {
  const text = decodeJson(file, bytes);
  if (typeof text !== "string") return undefined;
  const { root, whole } = parseJson({ file, text, inherited: false }, new Report());
  return whole ? root : undefined;
}

/** An object without its faulty fields, and with defaults in their place: enough to draw it while it is mended. */
export function withValidFields<Value>(schema: z.ZodType<Value>, json: Json | undefined): Value | undefined {
  const { data, error } = schema.safeParse(json);
  if (!error || !isJsonObject(json)) return data;
  const valid = Object.entries(json).filter(([name]) => !error.issues.some(({ path }) => path[0] === name));
  return schema.safeParse(Object.fromEntries(valid)).data;
}
