import * as z from "zod";
import { chronicleEventSchema } from "../campaign/chronicle/events.ts";
import { type Sources, sourcesSchema } from "../content/pack.ts";
import { seedSchema } from "../core/random.ts";
import { outcomeSchema } from "../core/rules.ts";
import { jsonSchema } from "./json-schemas.ts";
import { CONTENT_MIGRATIONS, GAME_MIGRATIONS } from "./migrations/chain.ts";
import { scenarioSchema } from "./scenario.ts";
import type { StoredFormat } from "./stored-format.ts";

/** What a save and a replay have in common: how the game began, and each action with the hash it led to. */
export const recordSchema = z.object({
  /** The version of Encroach in which the game began. */
  madeBy: z.string(),
  content: z.string(),
  scenario: scenarioSchema,
  seed: seedSchema,
  openingHash: z.string(),
  steps: z.array(z.object({ action: jsonSchema, hash: z.string() })),
});

const count = z.int().min(0);

const saveSchema = recordSchema.extend({
  startedAt: z.iso.datetime(),
  savedAt: z.iso.datetime(),
  state: jsonSchema,
  turns: count,
  outcome: outcomeSchema.optional(),
  chronicle: z.array(chronicleEventSchema),
  undoPoints: z.array(z.object({ state: jsonSchema, steps: count, chronicle: count })),
  undosUsed: count,
  /** An exported save bundles its content. In the browser that is kept once, under its hash. */
  sources: sourcesSchema.optional(),
});

/** A snapshot. It opens from `state` alone: the steps are kept only to make a replay. */
export type Save = z.infer<typeof saveSchema>;

export const SAVE_FORMAT: StoredFormat<Save> = {
  kind: "save",
  migrations: GAME_MIGRATIONS,
  schema: saveSchema,
};

export const CONTENT_FORMAT: StoredFormat<Sources> = {
  kind: "content",
  migrations: CONTENT_MIGRATIONS,
  schema: sourcesSchema,
};
