import * as z from "zod";
import type { StoredFormat } from "../../../history/stored-format.ts";

/** Which tab, level and wave are on show, and how they are measured. */
const selectionSchema = z.record(z.string(), z.string());

const draftSchema = z.object({
  name: z.string(),
  files: z.array(z.object({ path: z.string(), base64: z.base64() })),
  selection: selectionSchema,
  /** The oldest first. A file without `base64` was not there. */
  undo: z.array(
    z.object({
      name: z.string().optional(),
      files: z.array(z.object({ path: z.string(), base64: z.base64().optional() })),
      selection: selectionSchema,
    }),
  ),
});

export type KeptDraft = z.infer<typeof draftSchema>;

export type Selection = Readonly<KeptDraft["selection"]>;

export const DRAFT_FORMAT: StoredFormat<KeptDraft> = { kind: "draft", migrations: [], schema: draftSchema };

export const BLANK_DRAFT: KeptDraft = { name: "my-pack", files: [], selection: {}, undo: [] };
