import { useEffect, useState } from "preact/hooks";
import { useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import type { Draft } from "../draft/draft.ts";
import type { DraftStore } from "../draft/draft-store.ts";
import { followPlayedPack, keepDraft, takePlayedPack } from "../draft/played-pack.ts";

/** Keeps the draft in step with the pack being played, and asks when both have changed. */
export function PlayedPackNotice({ draft, store }: { draft: Draft; store: DraftStore }) {
  const app = useApp();
  const played = app.content.value;
  const [conflict, setConflict] = useState<string>();
  useEffect(() => {
    void store
      .storePictures(played.files)
      .then(() => setConflict(followPlayedPack(draft, app.content.value)));
  }, [played, draft.seen.value]);
  if (!conflict) return null;
  return (
    <div class="panel row wrap workshop-notice" role="alert">
      <p class="grow">{conflict} If you open its files, Undo brings the draft back.</p>
      <Button class="small" onPress={() => keepDraft(draft, played)}>
        Keep the draft
      </Button>
      <Button class="small" onPress={() => takePlayedPack(draft, played)}>
        Open its files
      </Button>
    </div>
  );
}
