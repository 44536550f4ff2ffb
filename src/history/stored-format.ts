import * as z from "zod";
import { isJsonObject, type Json, type JsonObject } from "../core/json.ts";

/** Brings a stored thing from one version to the next. */
export type Migration = (stored: JsonObject) => JsonObject;

/** A kind of thing that players keep. */
export interface StoredFormat<Value> {
  readonly kind: string;
  /** From version 1 on. Each needs a fixture of the version before it. */
  readonly migrations: readonly Migration[];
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

export function versionOf({ migrations }: StoredFormat<unknown>): number {
  return migrations.length + 1;
}

export function formatStored<Value extends JsonObject>(format: StoredFormat<Value>, value: Value): string {
  return JSON.stringify({ encroach: format.kind, version: versionOf(format), ...value });
}

export function parseStored<Value>(format: StoredFormat<Value>, text: string): Opened<Value> {
  const { kind, migrations, schema } = format;
  try {
    const json: Json = JSON.parse(text);
    const label = labelSchema.safeParse(json).data;
    if (!isJsonObject(json) || label?.encroach !== kind) {
      const found = label ? `an Encroach ${label.encroach}, not a ${kind}` : `not an Encroach ${kind}`;
      return { refused: "foreign", message: `This file is ${found}.` };
    }
    if (label.version > versionOf(format)) {
      return {
        refused: "newer",
        message: `This ${kind} comes from a newer version of Encroach. Update to open it.`,
      };
    }
    const due = migrations.slice(label.version - 1);
    return { value: schema.parse(due.reduce((stored, migrate) => migrate(stored), json)) };
  } catch (cause) {
    return damaged(kind, cause);
  }
}

/** What a file says that it is. The label is searched for, so that one cut short is still known as ours. */
export function labelOfStored(text: string): { kind: string; version: number } | undefined {
  const [, kind, version = 0] = /"encroach"\s*:\s*"(\w+)"(?:\s*,\s*"version"\s*:\s*(\d+))?/.exec(text) ?? [];
  return kind === undefined ? undefined : { kind, version: Number(version) };
}
