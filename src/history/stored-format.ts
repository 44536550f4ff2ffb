import * as z from "zod";
import { isJsonObject, type Json, type JsonObject } from "../core/json.ts";

/** A kind of thing that players keep. Raising `version` needs a migration, and a test that opens the old file. */
export interface StoredFormat<Value> {
  readonly kind: string;
  readonly version: number;
  readonly schema: z.ZodType<Value>;
}

/** Why a stored thing cannot be opened. One from a newer version must be left untouched. */
export interface Refusal {
  readonly refused: "newer" | "foreign" | "damaged";
  readonly message: string;
}

export type Opened<Value> = { readonly value: Value; readonly refused?: undefined } | Refusal;

const labelSchema = z.object({ encroach: z.string(), version: z.int().min(1) });

export function damaged(kind: string, cause: unknown): Refusal {
  const [issue] = cause instanceof z.ZodError ? cause.issues : [];
  const detail = issue
    ? `${z.core.toDotPath(issue.path) || "its contents"}: ${issue.message}`
    : String(cause instanceof Error ? cause.message : cause);
  return { refused: "damaged", message: `This ${kind} is damaged (${detail}).` };
}

export function formatStored<Value extends JsonObject>(format: StoredFormat<Value>, value: Value): string {
  return JSON.stringify({ encroach: format.kind, version: format.version, ...value });
}

export function parseStored<Value>(
  { kind, version, schema }: StoredFormat<Value>,
  text: string,
): Opened<Value> {
  try {
    const json: Json = JSON.parse(text);
    const label = labelSchema.safeParse(json).data;
    if (!isJsonObject(json) || label?.encroach !== kind) {
      const found = label ? `an Encroach ${label.encroach}, not a ${kind}` : `not an Encroach ${kind}`;
      return { refused: "foreign", message: `This file is ${found}.` };
    }
    if (label.version > version) {
      return {
        refused: "newer",
        message: `This ${kind} comes from a newer version of Encroach. Update to open it.`,
      };
    }
    return { value: schema.parse(json) };
  } catch (cause) {
    return damaged(kind, cause);
  }
}

/** What a file says that it is. The label is searched for, so that one cut short is still known as ours. */
export function labelOfStored(text: string): { kind: string; version: number } | undefined {
  const [, kind, version = 0] = /"encroach"\s*:\s*"(\w+)"(?:\s*,\s*"version"\s*:\s*(\d+))?/.exec(text) ?? [];
  return kind === undefined ? undefined : { kind, version: Number(version) };
}
