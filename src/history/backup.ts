import * as z from "zod";
import type { Pack } from "../content/pack.ts";
import { unzipPack } from "../content/zip.ts";
import type { JsonObject } from "../core/json.ts";
import { DRAFT_FORMAT, type StoredDraft } from "./draft-format.ts";
import { jsonObjectSchema } from "./json-schemas.ts";
import { openSave } from "./open-save.ts";
import { PROGRESS_FORMAT, type Progress } from "./progress.ts";
import { type PlayerRecord, RECORD_FORMAT } from "./record/format.ts";
import { CONTENT_FORMAT, SAVE_FORMAT, type Save } from "./save.ts";
import { damaged, type Opened, parseStored, type Refusal, type StoredFormat } from "./stored-format.ts";
import { bytesOfZip, type StoredZip, ZIP_FORMAT } from "./zip-format.ts";

// Each part is the text of a stored format, with its own version, so it goes through that format's migrations.
// Strict, because a part under a name that is not known would be lost without a word.
const backupSchema = z.strictObject({
  /** The label, which is checked before this. */
  encroach: z.string().optional(),
  version: z.number().optional(),
  /** Whole, with their pages joined. `content` is a place in `contents`. */
  games: z.array(z.strictObject({ slot: z.string().regex(/^[!-~]+$/), save: z.string(), content: z.int() })),
  contents: z.array(z.string()),
  progress: z.string().optional(),
  record: z.string().optional(),
  /** With its pictures inside it. */
  draft: z.string().optional(),
  zip: z.string().optional(),
  settings: jsonObjectSchema,
  /** What was set aside or did not open when the backup was made. It is carried as it is. */
  setAside: z.array(z.string()),
});

export type StoredBackup = z.infer<typeof backupSchema>;

export const BACKUP_FORMAT: StoredFormat<StoredBackup> = {
  kind: "backup",
  migrations: [],
  schema: backupSchema,
};

export interface BackedUpGame {
  readonly slot: string;
  readonly save: Save;
  readonly pack: Pack;
}

/** All that a player has, with every part opened. */
export interface Backup {
  readonly games: readonly BackedUpGame[];
  readonly progress: Progress | undefined;
  readonly record: PlayerRecord | undefined;
  readonly draft: StoredDraft | undefined;
  readonly zip: StoredZip | undefined;
  readonly settings: JsonObject;
  readonly setAside: readonly string[];
}

/** Also checks the zip's own checksums. */
export function openZip(text: string): Opened<StoredZip> {
  const opened = parseStored(ZIP_FORMAT, text);
  if (opened.refused || unzipPack(bytesOfZip(opened.value)).files) return opened;
  return damaged(ZIP_FORMAT.kind, "it cannot be unpacked");
}

class PartRefused extends Error {
  readonly refusal: Refusal;

  constructor({ refused, message }: Refusal) {
    super(message);
    this.refusal =
      refused === "newer"
        ? {
            refused,
            message: "Part of this backup comes from a newer version of Encroach. Update to restore it.",
          }
        : { refused: "damaged", message: `Part of this backup cannot be read. ${message}` };
  }
}

function sound<Value>(opened: Opened<Value>): Value {
  if (opened.refused) throw new PartRefused(opened);
  return opened.value;
}

function openParts({
  games,
  contents,
  progress,
  record,
  draft,
  zip,
  settings,
  setAside,
}: StoredBackup): Backup {
  const part = <Value>(format: StoredFormat<Value>, text: string | undefined) =>
    text === undefined ? undefined : sound(parseStored(format, text));
  const sources = contents.map((text) => part(CONTENT_FORMAT, text));
  const packs = new Map<string, Pack>();
  return {
    games: games.map(({ slot, save, content }) => ({
      slot,
      ...sound(openSave(sound(parseStored(SAVE_FORMAT, save)), sources[content], packs)),
    })),
    progress: part(PROGRESS_FORMAT, progress),
    record: part(RECORD_FORMAT, record),
    draft: part(DRAFT_FORMAT, draft),
    zip: zip === undefined ? undefined : sound(openZip(zip)),
    settings,
    setAside,
  };
}

/** Opens every part or none, so that nothing is changed for a file that is damaged further on. */
export function parseBackup(text: string): Opened<Backup> {
  const stored = parseStored(BACKUP_FORMAT, text);
  if (stored.refused) return stored;
  try {
    return { value: openParts(stored.value) };
  } catch (cause) {
    if (cause instanceof PartRefused) return cause.refusal;
    throw cause;
  }
}
