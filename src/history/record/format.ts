import * as z from "zod";
import { campaignOptionsSchema } from "../../campaign/setup.ts";
import { seedSchema } from "../../core/random.ts";
import { outcomeSchema } from "../../core/rules.ts";
import type { StoredFormat } from "../stored-format.ts";

const count = z.int().min(0);

/** Names are kept beside ids, since a pack may lose or rename what a run had. */
const named = z.array(z.object({ id: z.string(), name: z.string() }));

const runSchema = z.object({
  /** The same for every copy of one campaign's save. */
  id: z.string(),
  endedAt: z.iso.datetime(),
  seed: seedSchema,
  options: campaignOptionsSchema,
  difficulty: z.string(),
  /** The date whose daily island it was a try at. */
  daily: z.iso.date().optional(),
  commanders: named,
  relics: named,
  outcome: outcomeSchema,
  turns: count,
  /** None where the content gives no points, or the run is spoiled. */
  score: count.optional(),
  /** A debug action was used in it. */
  spoiled: z.boolean().optional(),
});

const bookSchema = z.object({
  /** By which a pack's own book is known again. The base pack's has none. */
  marks: z.array(z.int()),
  /** In the order in which they ended. */
  runs: z.array(runSchema),
  /** Each with the run that first did it. */
  deeds: z.array(z.object({ id: z.string(), run: z.string(), date: z.iso.datetime() })),
  /** The highest step that is open. Every step below it has been won. */
  ladder: count,
  sieges: z.array(z.object({ faction: z.string(), score: count })),
});

const playerRecordSchema = z.object({ books: z.array(bookSchema) });

export type PlayerRecord = z.infer<typeof playerRecordSchema>;

/** The part of the record that belongs to one pack. */
export type Book = z.infer<typeof bookSchema>;

export type Run = z.infer<typeof runSchema>;

export const RECORD_FORMAT: StoredFormat<PlayerRecord> = {
  kind: "record",
  migrations: [],
  schema: playerRecordSchema,
};
