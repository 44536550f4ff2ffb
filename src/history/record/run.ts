import * as z from "zod";
import type { Save } from "../save.ts";

const debugActionSchema = z.union([
  z.object({ type: z.literal("random_encounter") }),
  z.object({ type: z.literal("purge"), action: z.object({ type: z.literal("add_spreader") }) }),
]);

export function runIdOf({ startedAt, seed }: Save): string {
  return `${Date.parse(startedAt)}-${seed}`;
}

/** No debug action can be undone, so the steps always show it. */
export function isSpoiled({ steps }: Pick<Save, "steps">): boolean {
  return steps.some(({ action }) => debugActionSchema.safeParse(action).success);
}
