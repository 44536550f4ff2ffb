import * as z from "zod";
import type { StoredFormat } from "./stored-format.ts";

/** Which tab, level and wave are on show, and how they are measured. */
const selectionSchema = z.record(z.string(), z.string());

/** Its bytes are in `base64`, or stored apart under the hash in `picture`. With neither, it was not there. */
const fileSchema = z.object({
  path: z.string(),
  base64: z.base64().optional(),
  picture: z.string().optional(),
});

/** The next to be taken comes last. */
const stepsSchema = z.array(
  z.object({ name: z.string().optional(), files: z.array(fileSchema), selection: selectionSchema }),
);

const draftSchema = z.object({
  name: z.string(),
  files: z.array(fileSchema),
  selection: selectionSchema,
  undo: stepsSchema,
  redo: stepsSchema,
  /** The pack being played, as it was when the draft last took it up or was kept in its place. */
  seen: z.object({ source: z.string(), hash: z.string() }).optional(),
});

export type StoredDraft = z.infer<typeof draftSchema>;

export const DRAFT_FORMAT: StoredFormat<StoredDraft> = {
  kind: "draft",
  migrations: [(draft) => ({ ...draft, redo: [] })],
  schema: draftSchema,
};

export const BLANK_DRAFT: StoredDraft = { name: "my-pack", files: [], selection: {}, undo: [], redo: [] };
