import { useState } from "preact/hooks";
import type { Shell } from "../app/shell.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { placeOf, WAYS_OUT } from "../play/session.ts";
import { exportSave } from "./export-save.ts";

export function GameMenu({ shell, onClose }: { shell: Shell; onClose: () => void }) {
  const view = shell.view.value;
  const [restarting, setRestarting] = useState(false);
  const wayOut = "session" in view ? placeOf(view.session.origin) : "title";
  return (
    <Dialog title="Menu" width={360} onClose={onClose}>
      <Button class="primary" onPress={onClose}>
        Resume
      </Button>
      <Button onPress={() => shell.open("guide")}>Guide</Button>
      <Button onPress={() => shell.open("settings")}>Settings</Button>
      {view.kind === "game" && (
        <>
          <h3 class="heading">This game, seed {view.session.seed}</h3>
          <div class="row">
            <Button class="small grow" onPress={() => void exportSave(shell, view.slot)}>
              Export save
            </Button>
            <Button class="small grow" onPress={view.session.downloadReplay}>
              Replay
            </Button>
            {view.session.kind === "campaign" && (
              <Button class="small grow" onPress={view.session.downloadJourney}>
                Journey
              </Button>
            )}
          </div>
          {view.session.kind !== "campaign" && (
            <Button
              class={restarting ? "danger" : ""}
              onPress={restarting ? view.session.restart : () => setRestarting(true)}
            >
              {restarting ? "Lose this attempt and restart" : "Restart"}
            </Button>
          )}
        </>
      )}
      <Button onPress={() => shell.go(wayOut)}>{WAYS_OUT[wayOut]}</Button>
      {view.kind === "game" && !shell.storeFault.value && (
        <p class="muted">The game is saved after every action.</p>
      )}
    </Dialog>
  );
}
