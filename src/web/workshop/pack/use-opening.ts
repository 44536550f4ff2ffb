import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../app/context.ts";
import type { Draft } from "../draft/draft.ts";
import type { DraftStore } from "../draft/draft-store.ts";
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
