import "./workshop.css";
import undo from "virtual:icon/anticlockwise-rotation";
import redo from "virtual:icon/clockwise-rotation";
import gem from "virtual:icon/cut-diamond";
import goblin from "virtual:icon/goblin-head";
import knapsack from "virtual:icon/knapsack";
import map from "virtual:icon/treasure-map";
import { useEffect } from "preact/hooks";
import { isError } from "../../content/diagnostic.ts";
import { zipPack } from "../../content/zip.ts";
import { counted } from "../../core/words.ts";
import { useApp } from "../app/context.ts";
import { Button } from "../kit/button.tsx";
import { download } from "../kit/download.ts";
import { FileButton } from "../kit/file-button.tsx";
import { TopBar } from "../kit/top-bar.tsx";
import { useKeys } from "../kit/use-keys.ts";
import { themeNamed } from "../puzzle/art/themes.ts";
import { Backdrop } from "../puzzle/backdrop.tsx";
import type { Draft } from "./draft/draft.ts";
import { useDraft } from "./draft/use-draft.ts";
import { LevelsTab } from "./levels/levels-tab.tsx";
import { PackTab } from "./pack/pack-tab.tsx";
import { useOpening } from "./pack/use-opening.ts";
import { WavesTab } from "./waves/waves-tab.tsx";
import { WorldTab } from "./world/world-tab.tsx";

const TABS = [
  { name: "Levels", icon: gem },
  { name: "Mobs and waves", icon: goblin },
  { name: "World", icon: map },
  { name: "Pack", icon: knapsack },
] as const;

/** The browser's own undo knows only one field, so it is left to a file's text alone. */
function useUndoKeys(draft: Draft): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      if (event.target instanceof HTMLTextAreaElement || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) draft.redo();
      else draft.undo();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [draft]);
}

function Workshop({ draft }: { draft: Draft }) {
  const app = useApp();
  const open = useOpening(draft);
  const tab = TABS.find(({ name }) => name === draft.selection.value.tab)?.name ?? "Levels";
  const faults = draft.checked.value.diagnostics.filter(({ severity }) => severity !== "note");
  const errors = faults.filter(isError).length;
  useKeys({ Escape: () => app.open("menu") });
  useUndoKeys(draft);

  function save() {
    download(`${draft.name.value.trim() || "pack"}.zip`, zipPack(draft.files.value));
    const { length } = draft.checkNow().diagnostics.filter(isError);
    if (length > 0) app.refuse(`Saved, with ${counted(length, "error")} still to mend.`);
  }

  return (
    <div class="screen workshop">
      <Backdrop theme={themeNamed("modern")} />
      <TopBar title="Workshop" start={<b class="workshop-name">{draft.name}</b>} />
      <div class="workshop-bench">
        <nav class="workshop-tools row wrap" aria-label="Workshop">
          {TABS.map(({ name, icon }) => (
            <Button
              key={name}
              class="workshop-tab"
              icon={icon}
              pressed={name === tab}
              onPress={() => draft.select({ tab: name })}
            >
              {name}
            </Button>
          ))}
          <span class="grow" />
          {faults.length > 0 && (
            <Button
              class={errors > 0 ? "small danger" : "small"}
              onPress={() => draft.select({ tab: "Pack" })}
            >
              {errors > 0 ? counted(errors, "error") : counted(faults.length, "warning")}
            </Button>
          )}
          <Button
            class="small"
            icon={undo}
            shortcut="Z"
            onPress={() => draft.undo()}
            refusal={draft.undoable.value.length === 0 ? "There is nothing to undo." : undefined}
          >
            Undo
          </Button>
          <Button
            class="small"
            icon={redo}
            shortcut="Y"
            onPress={() => draft.redo()}
            refusal={draft.redoable.value.length === 0 ? "There is nothing to redo." : undefined}
          >
            Redo
          </Button>
          <FileButton multiple onPick={open}>
            Open
          </FileButton>
          <Button
            class="small primary"
            onPress={save}
            refusal={
              draft.files.value.size === 0 ? "Change something first: the pack has no file yet." : undefined
            }
          >
            Save zip
          </Button>
        </nav>
        {tab === "Levels" && <LevelsTab draft={draft} />}
        {tab === "Mobs and waves" && <WavesTab draft={draft} />}
        {tab === "World" && <WorldTab draft={draft} />}
        {tab === "Pack" && <PackTab draft={draft} onOpen={open} />}
      </div>
    </div>
  );
}

export function WorkshopScreen() {
  const draft = useDraft();
  return draft ? <Workshop draft={draft} /> : null;
}
