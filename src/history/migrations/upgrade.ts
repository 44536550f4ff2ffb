import { isJsonObject, type Json, type JsonObject } from "../../core/json.ts";
import type { Migration } from "../stored-format.ts";

/** What one version changed in saves, replays and the content that they carry. A part left out stayed as it was. */
export interface Upgrade {
  /** For the fields around those below. */
  readonly record?: Migration;
  readonly action?: (action: JsonObject) => JsonObject;
  /** By the scenario's kind. */
  readonly state?: Readonly<Record<string, (state: JsonObject) => JsonObject>>;
  readonly chronicleEntry?: (entry: JsonObject) => JsonObject;
  /** One `{ file, text }` of a pack, or of the base under it. */
  readonly source?: (source: JsonObject) => JsonObject;
}

type Edit = ((object: JsonObject) => JsonObject) | undefined;

/** Edits the object in a field, or each one in a list. Whatever else is there is left for the schema to judge. */
export function editing(holder: JsonObject, field: string, edit: Edit): JsonObject {
  const value = holder[field];
  if (!edit || value === undefined) return holder;
  const edited = (json: Json) => (isJsonObject(json) ? edit(json) : json);
  return { ...holder, [field]: Array.isArray(value) ? value.map(edited) : edited(value) };
}

export function contentMigration({ source }: Upgrade): Migration {
  return (sources) => editing(editing(sources, "base", source), "pack", source);
}

/** For a save or a replay. */
export function gameMigration(upgrade: Upgrade): Migration {
  return (stored) => {
    const state = upgrade.state?.[isJsonObject(stored.scenario) ? String(stored.scenario.kind) : ""];
    const edits: Record<string, Edit> = {
      steps: (step) => editing(step, "action", upgrade.action),
      state,
      undoPoints: (point) => editing(point, "state", state),
      chronicle: upgrade.chronicleEntry,
      sources: contentMigration(upgrade),
    };
    return Object.entries(edits).reduce(
      (record, [field, edit]) => editing(record, field, edit),
      upgrade.record?.(stored) ?? stored,
    );
  };
}
