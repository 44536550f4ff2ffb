import { MapsTab } from "./maps/maps-tab.tsx";
import "./workshop.css";
import undo from "virtual:icon/anticlockwise-rotation";
import redo from "virtual:icon/clockwise-rotation";
import gem from "virtual:icon/cut-diamond";
import goblin from "virtual:icon/goblin-head";
import knapsack from "virtual:icon/knapsack";
import scales from "virtual:icon/scales";
import walls from "virtual:icon/stone-wall";
import map from "virtual:icon/treasure-map";
import helm from "virtual:icon/visored-helm";
import { useEffect, useMemo } from "preact/hooks";
import { isError } from "../../content/diagnostic.ts";
import { zipPack } from "../../content/zip.ts";
import { capitalised, counted } from "../../core/words.ts";
import { useApp } from "../app/context.ts";
import { Button } from "../kit/button.tsx";
import { download } from "../kit/download.ts";
import { FileButton } from "../kit/file-button.tsx";
import { TopBar } from "../kit/top-bar.tsx";
import { keyName, useKeys } from "../kit/use-keys.ts";
import { themeNamed } from "../puzzle/art/themes.ts";
import { Backdrop } from "../puzzle/backdrop.tsx";
import { ArmyTab } from "./army/army-tab.tsx";
import { AuditTab } from "./audit/audit-tab.tsx";
import { Tabs } from "./controls.tsx";
import type { Draft } from "./draft/draft.ts";
import { DraftStore } from "./draft/draft-store.ts";
import { useChecking, useDraft } from "./draft/use-draft.ts";
import { LevelsTab } from "./levels/levels-tab.tsx";
import { ExportButton } from "./pack/export-dialog.tsx";
import { PlayedPackNotice, useOpening } from "./pack/opening.tsx";
import { PackTab } from "./pack/pack-tab.tsx";
import { WavesTab } from "./waves/waves-tab.tsx";
import { TaskFailure } from "./worker-task.tsx";
import { WorldTab } from "./world/world-tab.tsx";

const TABS = [
  { name: "Levels", icon: gem },
  { name: "Mobs and waves", icon: goblin },
  { name: "Army", icon: helm },
  { name: "World", icon: map },
  { name: "Battle maps", icon: walls },
  { name: "Audit", icon: scales },
  { name: "Pack", icon: knapsack },
] as const;

const STEPS = [
  { way: "undo", icon: undo, shortcut: "Z" },
  { way: "redo", icon: redo, shortcut: "Y" },
] as const;

/** Ctrl+Z in a file's text, or in a box that is no field of the draft, undoes the typing there. */
const OWN_UNDO = ":is(textarea, input):not([data-draft-field], [type=range], [type=color], [type=file])";

function useUndoKeys(draft: Draft): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const key = keyName(event);
      if (!(event.ctrlKey || event.metaKey) || (key !== "Z" && key !== "Y")) return;
      if (document.activeElement?.matches(OWN_UNDO) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      draft.step(key === "Y" || event.shiftKey ? "redo" : "undo");
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [draft]);
}

function Workshop({ draft, store }: { draft: Draft; store: DraftStore }) {
  const app = useApp();
  const open = useOpening(draft, store);
  const checking = useChecking(draft);
  const { state } = draft;
  const { name, files } = state.value;
  const tab = TABS.find((one) => one.name === draft.selection.value.tab)?.name ?? "Levels";
  const choose = draft.chooser("tab");
  const faults = draft.checked.value.diagnostics.filter(({ severity }) => severity !== "note");
  const errors = faults.filter(isError).length;
  useKeys({ Escape: () => app.open("menu") });
  useUndoKeys(draft);

  function save() {
    download(`${name.trim() || "pack"}.zip`, zipPack(files));
    const { length } = draft.checkNow().diagnostics.filter(isError);
    if (length > 0) app.refuse(`Saved, with ${counted(length, "error")} still to mend.`);
  }

  return (
    <div class="screen workshop" onFocusOut={() => draft.endGesture()}>
      <Backdrop theme={themeNamed("modern")} />
      <TopBar title="Workshop" start={<b class="workshop-name workshop-line">{name}</b>} />
      <div class="stack workshop-body">
        <nav class="workshop-tools row wrap" aria-label="Workshop">
          <div class="workshop-tabs row">
            <Tabs choices={TABS} value={tab} onChoose={choose} />
          </div>
          {faults.length > 0 && (
            <Button
              class={`small workshop-faults ${errors > 0 ? "danger" : ""}`}
              onPress={() => choose("Pack")}
            >
              {errors > 0 ? counted(errors, "error") : counted(faults.length, "warning")}
            </Button>
          )}
          {STEPS.map(({ way, ...look }) => (
            <Button
              key={way}
              class="small"
              {...look}
              repeats
              onPress={() => draft.step(way)}
              refusal={state.value[way].length === 0 ? `There is nothing to ${way}.` : undefined}
            >
              {capitalised(way)}
            </Button>
          ))}
          <FileButton multiple onPick={open}>
            Open
          </FileButton>
          <ExportButton draft={draft} />
          <Button
            class="small primary"
            onPress={save}
            refusal={files.size === 0 ? "Change something first: the pack has no file yet." : undefined}
          >
            Save zip
          </Button>
        </nav>
        <PlayedPackNotice draft={draft} store={store} />
        <TaskFailure task={checking} />
        {tab === "Levels" && <LevelsTab draft={draft} />}
        {tab === "Mobs and waves" && <WavesTab draft={draft} />}
        {tab === "Army" && <ArmyTab draft={draft} />}
        {tab === "World" && <WorldTab draft={draft} />}
        {tab === "Battle maps" && <MapsTab draft={draft} />}
        {tab === "Audit" && <AuditTab draft={draft} />}
        {tab === "Pack" && <PackTab draft={draft} onOpen={open} />}
      </div>
    </div>
  );
}

export function WorkshopScreen() {
  const app = useApp();
  const store = useMemo(() => new DraftStore(app.store), []);
  const draft = useDraft(store);
  return draft ? <Workshop draft={draft} store={store} /> : null;
}
