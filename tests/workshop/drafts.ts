import { BLANK_DRAFT } from "../../src/history/draft-format.ts";
import { Draft } from "../../src/web/workshop/draft/draft.ts";
import { baseFiles, filesOf } from "../support/packs.ts";

export const POND = "levels/pond.json";
export const pond = { max_moves: 12, layout: ["0 0 0 0", "0 0 0 0", "0 0 0 0"] };

export function blankDraft(): Draft {
  return new Draft(baseFiles, { ...BLANK_DRAFT, files: new Map(), undo: [], redo: [] });
}

export function draftOf(contents: Record<string, unknown>): Draft {
  const draft = blankDraft();
  draft.replace(filesOf(contents), "ponds");
  return draft;
}

export function textOf(draft: Draft, file: string): string {
  return Buffer.from(draft.files.value.get(file) ?? []).toString();
}
