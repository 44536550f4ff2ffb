import "./saved-games.css";
import { useEffect, useState } from "preact/hooks";
import { PROGRESS_FORMAT } from "../../history/progress.ts";
import { openFile } from "../app/open-file.ts";
import type { Shell } from "../app/shell.ts";
import { downloadBackup } from "../backup/backup-file.ts";
import { useSetAside } from "../backup/use-set-aside.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { FileButton } from "../kit/file-button.tsx";
import type { Listed } from "../storage/saves.ts";
import { detailsOfSave, nameOfSave } from "./describe-save.ts";
import { exportProgress, exportSave } from "./export-save.ts";

/** A finished level or siege is of no more use; a finished campaign still has its charts. */
function worthListing({ opened }: Listed): boolean {
  return opened.refused !== undefined || !opened.value.outcome || opened.value.scenario.kind === "campaign";
}

function SavedGame({ shell, listed, onDelete }: { shell: Shell; listed: Listed; onDelete: () => void }) {
  const { slot, opened } = listed;
  const [deleting, setDeleting] = useState(false);
  const aside = useSetAside(shell.store, slot);
  const [name, details] = opened.refused
    ? [aside?.name ?? "Cannot be opened", aside?.details ?? opened.message]
    : [nameOfSave(opened.value), detailsOfSave(opened.value)];
  return (
    <li class="card row wrap">
      <div class="grow" style={{ minWidth: "200px", overflowWrap: "anywhere" }}>
        <b>{name}</b>
        <p class="muted">{details}</p>
      </div>
      {(aside || !opened.refused) && (
        <Button class="small" onPress={() => void (aside ? openFile(shell, aside.file) : shell.resume(slot))}>
          Open
        </Button>
      )}
      <Button class="small" onPress={() => void exportSave(shell, slot)}>
        Export
      </Button>
      <Button
        class={deleting ? "small danger" : "small"}
        onPress={deleting ? onDelete : () => setDeleting(true)}
      >
        {deleting ? "Delete for good" : "Delete"}
      </Button>
    </li>
  );
}

export function SavedGames({ shell, onClose }: { shell: Shell; onClose: () => void }) {
  const [games, setGames] = useState<Listed[]>();
  const refresh = async () => setGames((await shell.saves.list()).filter(worthListing));
  const [hasStars, setHasStars] = useState(false);
  useEffect(() => {
    void refresh();
    void shell.store.keys(PROGRESS_FORMAT.kind).then((keys) => setHasStars(keys.length > 0));
  }, []);
  return (
    <Dialog title="Saved games" width={620} onClose={onClose}>
      {games?.length === 0 && <p class="muted">Nothing yet. Every game is saved here as you play it.</p>}
      <ul class="stack">
        {games?.map((listed) => (
          <SavedGame
            key={listed.slot}
            shell={shell}
            listed={listed}
            onDelete={() => void shell.saves.remove(listed.slot).then(refresh)}
          />
        ))}
      </ul>
      {hasStars && <Button onPress={() => void exportProgress(shell)}>Export trail stars</Button>}
      <FileButton accept=".json,.zip" onPick={([file]) => void openFile(shell, file)}>
        Open a save, replay, level or pack
      </FileButton>
      <h3 class="heading">Backup</h3>
      <p class="muted">
        One file with your games, stars, record, settings, pack and workshop draft. Restoring it only adds to
        what is here.
      </p>
      <div class="saved-games-backup">
        <Button onPress={() => void downloadBackup(shell)}>Back up everything</Button>
        <FileButton accept=".json" onPick={([file]) => void openFile(shell, file)}>
          Restore a backup
        </FileButton>
      </div>
    </Dialog>
  );
}
