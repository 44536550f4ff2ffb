import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../app/context.ts";

/** While something is open, the browser's Back closes it. With nothing to close it by, Back does nothing. */
export function useBack(open: boolean, onClose: (() => void) | undefined): void {
  const { back } = useApp();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => (open ? back.opened(close) : undefined), [open]);
}
