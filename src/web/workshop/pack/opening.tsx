import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import type { Draft } from "../draft/draft.ts";
import type { DraftStore } from "../draft/draft-store.ts";
import { followPlayedPack, keepDraft, takePlayedPack } from "../draft/played-pack.ts";
import { openInDraft } from "./open-in-draft.ts";
import { fromDrop, fromPicker, type Picked, readPicked } from "./picked-files.ts";

/** Opens dropped files in the draft, and gives a function that does the same for picked ones. */
export function useOpening(draft: Draft, store: DraftStore): (files: Iterable<File>) => void {
  const app = useApp();
  async function open(picked: Picked[] | Promise<Picked[]>) {
    try {
      const opened = await readPicked(await picked);
      await store.storePictures(opened.files);
      app.notify(openInDraft(draft, opened));
    } catch (error) {
      app.refuse(`Nothing was opened. ${error instanceof Error ? error.message : error}`);
    }
  }

  useLayoutEffect(() => {
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      void open(fromDrop(event.dataTransfer));
    };
    addEventListener("drop", take, true);
    return () => removeEventListener("drop", take, true);
  }, [draft]);

  return (files) => void open(fromPicker(files));
}

/** Keeps the draft in step with the pack being played, and asks when both have changed. */
export function PlayedPackNotice({ draft, store }: { draft: Draft; store: DraftStore }) {
  const app = useApp();
  const played = app.content.value;
  const [conflict, setConflict] = useState<string>();
  useEffect(() => {
    void store
      .storePictures(played.files)
      .then(() => setConflict(followPlayedPack(draft, app.content.value)));
  }, [played, draft.state.value.seen]);
  if (!conflict) return null;
  return (
    <div class="panel row wrap" role="alert">
      <p>{conflict} If you open its files, Undo brings the draft back.</p>
      <Button class="small" onPress={() => keepDraft(draft, played)}>
        Keep the draft
      </Button>
      <Button class="small" onPress={() => takePlayedPack(draft, played)}>
        Open its files
      </Button>
    </div>
  );
}
