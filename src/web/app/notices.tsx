import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatDiagnostic, isError } from "../../content/diagnostic.ts";
import { Button } from "../kit/button.tsx";
import { Confirm } from "../kit/confirm.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { exportUnsaved } from "../menus/export-save.ts";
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

/** Errors stay until they are mended. Warnings can be dismissed, until they change. */
function ServedProblems({ shell }: { shell: Shell }) {
  const [dismissed, setDismissed] = useState("");
  const diagnostics = shell.servedDiagnostics.value;
  if (diagnostics.some(isError)) {
    const inUse =
      shell.content.value === shell.baseContent ? "The base game is" : "The last good content is still";
    return (
      <div class="page-banner stack" role="alert">
        <b>The files on disk have errors. {inUse} in use.</b>
        <Lines lines={diagnostics.filter(isError).map(formatDiagnostic)} />
      </div>
    );
  }
  const lines = diagnostics.filter(({ severity }) => severity === "warning").map(formatDiagnostic);
  if (lines.length === 0 || lines.join() === dismissed) return null;
  return (
    <div class="page-banner mild row between" role="alert">
      <Lines lines={lines} />
      <Button class="small" onPress={() => setDismissed(lines.join())}>
        Dismiss
      </Button>
    </div>
  );
}

export function Notices({ shell }: { shell: Shell }) {
  const { spoken, toast, warning, question } = shell.messages;
  const dismiss = () => {
    warning.value = undefined;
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
      <ServedProblems shell={shell} />
      {warning.value && (
        <Dialog title={warning.value.title} width={560} onClose={dismiss}>
          <Lines lines={warning.value.lines} />
          <Button class="primary" onPress={dismiss}>
            OK
          </Button>
        </Dialog>
      )}
      {question.value && <Confirm {...question.value} onClose={() => shell.confirm(undefined)} />}
      {toast.value && <Toast key={toast.value.id} text={toast.value.text} bad={toast.value.bad} />}
      <div class="unseen" role="log" aria-live="polite">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
