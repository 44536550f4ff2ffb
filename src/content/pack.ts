import * as z from "zod";
import type { CampaignContent } from "../campaign/content.ts";
import type { Level } from "../puzzle/level.ts";

/** A pack's files by path, with "/" between folders. */
export type Files = ReadonlyMap<string, Uint8Array>;

const textsSchema = z.array(z.object({ file: z.string(), text: z.string() }));

export const sourcesSchema = z.object({ base: textsSchema, pack: textsSchema });

/** The JSON texts that a pack was made from. `packFromSources` makes the same pack from them again. */
export type Sources = z.infer<typeof sourcesSchema>;

/** Checked content. It is plain data, so it can be posted to a worker. */
export type Pack = CampaignContent & {
  /** By number, then by name. */
  readonly levels: readonly Level[];
  /** The ids in each catalogue, by its name. */
  readonly ids: Readonly<Record<string, readonly string[]>>;
  /** Of what the files mean, not of how they are written. */
  readonly hash: string;
  readonly sources: Sources;
};
