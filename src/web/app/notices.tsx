import { useLayoutEffect, useRef } from "preact/hooks";
import { formatDiagnostic } from "../../content/diagnostic.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { download } from "../kit/download.ts";
import { exportSave } from "../menus/export-save.ts";
import type { Shell } from "./shell.ts";

const MAX_LINES = 20;

function Lines({ lines }: { lines: readonly string[] }) {
  return (
    <ul class="page-lines stack">
      {lines.slice(0, MAX_LINES).map((line) => (
        <li key={line}>{line}</li>
      ))}
      {lines.length > MAX_LINES && <li>And {lines.length - MAX_LINES} more.</li>}
    </ul>
  );
}

/** A popover, so that it also shows above an open dialog. */
function Toast({ text, bad }: { text: string; bad: boolean }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.showPopover(), []);
  return (
    <div ref={element} popover="manual" class={`page-toast panel ${bad ? "refused" : ""}`} aria-hidden="true">
      {text}
    </div>
  );
}

async function exportUnsaved(shell: Shell): Promise<void> {
  const keys = shell.store.unsavedKeys();
  const slots = (await shell.saves.list()).map(({ slot }) => slot);
  const unsaved = slots.filter((slot) => keys.some((key) => key.endsWith(slot)));
  const kept = keys.filter((key) => !key.includes("/"));
  for (const slot of unsaved) await exportSave(shell, slot);
  for (const key of kept) download(`encroach-${key}.json`, (await shell.store.copies(key))[0] ?? "");
  if (unsaved.length + kept.length === 0) shell.notify("Nothing has been played yet.");
}

export function Notices({ shell }: { shell: Shell }) {
  const { spoken, toast, trouble } = shell.messages;
  const dismiss = () => {
    trouble.value = undefined;
  };
  return (
    <>
      {shell.storeFault.value && (
        <div class="page-banner row between" role="alert">
          <p>
            <b>Not saved.</b> {shell.storeFault.value} Export before you close this tab, and open the file
            later to go on.
          </p>
          <Button class="small" onPress={() => void exportUnsaved(shell)}>
            Export
          </Button>
        </div>
      )}
      {shell.brokenFiles.value.length > 0 && (
        <div class="page-banner stack" role="alert">
          <b>The files on disk have errors. The last good content is still in use.</b>
          <Lines lines={shell.brokenFiles.value.map(formatDiagnostic)} />
        </div>
      )}
      {trouble.value && (
        <Dialog title={trouble.value.title} width={560} onClose={dismiss}>
          <Lines lines={trouble.value.lines} />
          <Button class="primary" onPress={dismiss}>
            OK
          </Button>
        </Dialog>
      )}
      {toast.value && <Toast key={toast.value.id} text={toast.value.text} bad={toast.value.bad} />}
      <div class="unseen" role="log" aria-live="polite">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
