import cross from "virtual:icon/cross-mark";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";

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
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>(".button.primary")?.focus({ preventScroll: true });
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog panel"
      style={{ "--width": `${width}px` }}
      aria-labelledby={titleId}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        event.preventDefault();
        event.stopPropagation();
        onClose?.();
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
        {onClose && <Button class="bare" icon={cross} label="Close" onPress={onClose} />}
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}
