import { useState } from "preact/hooks";
import type { Diagnostic } from "../../../content/diagnostic.ts";
import { isJsonPath } from "../../../content/paths.ts";
import { compareText } from "../../../core/order.ts";
import { BLANK_DRAFT } from "../../../history/draft-format.ts";
import { useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import { FileButton } from "../../kit/file-button.tsx";
import { ScrollPanel } from "../controls.tsx";
import type { Draft } from "../draft/draft.ts";
import { type PlayedPack, takePlayedPack } from "../draft/played-pack.ts";
import { Problems } from "../forms/problems.tsx";
import { FileText } from "./file-text.tsx";

const MOST_LISTED = 300;

export function PackTab({ draft, onOpen }: { draft: Draft; onOpen: (files: Iterable<File>) => void }) {
  const app = useApp();
  const played = app.content.value;
  const { name, files } = draft.state.value;
  const choose = draft.chooser("file");
  const paths = [...files.keys()].sort(compareText);
  const empty = paths.length === 0;
  const chosen = draft.selected("file", paths) ?? paths.find(isJsonPath);
  const { diagnostics } = draft.checked.value;
  const [caret, setCaret] = useState<Diagnostic>();
  const goTo = (problem: Diagnostic) => {
    choose(problem.file);
    setCaret({ ...problem });
  };
  const startFrom = (pack?: PlayedPack) => {
    if (pack) takePlayedPack(draft, pack);
    else draft.replace(new Map(), BLANK_DRAFT.name);
    app.notify("Undo brings back what was here.");
  };
  return (
    <div class="workshop-columns">
      <section class="panel stack workshop-scroll" aria-label="Files">
        <h2 class="heading">Open</h2>
        <FileButton folder onPick={onOpen}>
          Open a folder
        </FileButton>
        {played.files.size > 0 && (
          <Button onPress={() => startFrom(played)}>Open the pack being played</Button>
        )}
        <Button onPress={() => startFrom()} refusal={empty ? "The draft is empty already." : undefined}>
          Start afresh
        </Button>
        <p class="muted">
          Or drop a folder, a zip or files on the page. Whatever your pack leaves out comes from the base
          pack.
        </p>
        <label class="stack">
          <span class="heading">Name</span>
          <input value={name} onInput={(event) => draft.update({ name: event.currentTarget.value })} />
        </label>
        <h2 class="heading">Files</h2>
        {empty && <p class="muted">None yet. A file joins your pack when you first change it.</p>}
        <ul class="workshop-list">
          {paths.slice(0, MOST_LISTED).map((path) => (
            <li key={path}>
              <button type="button" aria-current={path === chosen} onClick={() => choose(path)}>
                {path}
              </button>
            </li>
          ))}
        </ul>
        {paths.length > MOST_LISTED && <p class="muted">And {paths.length - MOST_LISTED} more.</p>}
      </section>
      <section class="panel stack" aria-label="Chosen file">
        <div class="row wrap between">
          <h2>{chosen ?? "Your pack's files can be edited here as text"}</h2>
          {chosen && (
            <Button class="small" onPress={() => draft.change(new Map([[chosen, undefined]]))}>
              Remove from the pack
            </Button>
          )}
        </div>
        {chosen && isJsonPath(chosen) && <FileText key={chosen} draft={draft} file={chosen} caret={caret} />}
        {chosen && !isJsonPath(chosen) && <p class="muted">This file is kept as it is.</p>}
      </section>
      <ScrollPanel title="All problems" busy={draft.checking}>
        {diagnostics.length === 0 && <p class="good">Nothing is wrong with this pack.</p>}
        <Problems problems={diagnostics.slice(0, MOST_LISTED)} located onGo={goTo} />
      </ScrollPanel>
    </div>
  );
}
