import { effect } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { sumBy } from "../../../core/numbers.ts";
import { useApp } from "../../app/context.ts";
import { useStored } from "../../storage/use-stored.ts";
import type { Checked } from "./check.ts";
import type { CheckOrder } from "./check-worker.ts";
import { Draft } from "./draft.ts";
import { BLANK_DRAFT, DRAFT_FORMAT, type KeptDraft } from "./draft-format.ts";

/** A small draft is saved at once. One that is heavy with pictures waits for a pause in the typing. */
const BYTES_A_MILLISECOND = 5000;
const LONGEST_WAIT_MS = 1500;

function keepSaved(draft: Draft, save: (kept: KeptDraft) => void): () => void {
  let opened = false;
  let waiting: { kept: KeptDraft; timer: ReturnType<typeof setTimeout> } | undefined;
  const flush = () => {
    if (waiting) save(waiting.kept);
    clearTimeout(waiting?.timer);
    waiting = undefined;
  };
  const stop = effect(() => {
    const kept = draft.kept();
    const files = [kept, ...kept.undo].flatMap((step): { base64?: string }[] => step.files);
    const wait = sumBy(files, ({ base64 = "" }) => base64.length) / BYTES_A_MILLISECOND;
    clearTimeout(waiting?.timer);
    if (opened) waiting = { kept, timer: setTimeout(flush, Math.min(wait, LONGEST_WAIT_MS)) };
    opened = true;
  });
  for (const leaving of ["beforeunload", "visibilitychange"]) addEventListener(leaving, flush);
  return () => {
    for (const leaving of ["beforeunload", "visibilitychange"]) removeEventListener(leaving, flush);
    stop();
    flush();
  };
}

/** Loading a pack takes longer than a keystroke may, so a worker does it, always on the newest files. */
function keepChecked(draft: Draft): () => void {
  const worker = new Worker(new URL("./check-worker.ts", import.meta.url), { type: "module" });
  let busy = false;
  const check = () => {
    if (!draft.checking || busy) return;
    const files = draft.files.value;
    busy = true;
    worker.onmessage = ({ data }: MessageEvent<Checked>) => {
      busy = false;
      if (files === draft.files.value) draft.checked.value = { ...data, files };
      else check();
    };
    worker.postMessage({ base: draft.base, files } satisfies CheckOrder);
  };
  const stop = effect(check);
  return () => {
    stop();
    worker.terminate();
  };
}

/**
 * The draft that this browser keeps, saved and checked after every change. A first one starts from the pack being
 * played. Nothing until it has been read.
 */
export function useDraft(): Draft | undefined {
  const app = useApp();
  const stored = useStored(DRAFT_FORMAT, BLANK_DRAFT);
  const draft = useMemo(() => stored && new Draft(app.baseFiles, stored.value), [stored !== undefined]);
  useLayoutEffect(() => draft && stored && keepSaved(draft, stored.save), [draft]);
  useLayoutEffect(() => draft && keepChecked(draft), [draft]);
  useLayoutEffect(() => {
    const played = app.content.value.files;
    const untouched = draft?.files.value.size === 0 && draft.undoable.value.length === 0;
    if (untouched && played.size > 0) draft.replace(played, draft.name.value);
  }, [draft]);
  return draft;
}
