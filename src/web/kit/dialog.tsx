import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CloseButton } from "./close-button.tsx";
import { useBack } from "./use-back.ts";

/** Space ends turns and skips animations, so a press this soon was not meant for the dialog that they brought up. */
const STRAY_SPACE_MS = 600;

interface DialogProps {
  title: string;
  /** Without this the dialog can only be left through its own buttons. */
  onClose?: () => void;
  width?: number;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Focus starts on its primary button. */
export function Dialog({ title, onClose, width = 440, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [opened] = useState(() => performance.now());
  const show = () => {
    if (!dialog.current?.isConnected) return;
    dialog.current.showModal();
    dialog.current.querySelector<HTMLElement>(".button.primary")?.focus({ preventScroll: true });
  };
  useBack(true, onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    show();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog panel"
      style={{ "--width": `${width}px` }}
      aria-labelledby={titleId}
      closedby={onClose ? "closerequest" : "none"}
      // A second Escape or Back cannot be cancelled, and not every browser heeds `closedby`.
      onClose={show}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        event.preventDefault();
        event.stopPropagation();
        if (!event.repeat) onClose?.();
      }}
      onKeyUp={(event) => {
        if (event.key === " " && event.timeStamp - opened < STRAY_SPACE_MS) event.preventDefault();
      }}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose?.();
      }}
    >
      <div class="row between">
        <h2 id={titleId} class="dialog-title">
          {title}
        </h2>
        {onClose && <CloseButton label="Close" onPress={onClose} />}
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}
