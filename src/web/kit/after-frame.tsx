import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { drop } from "./one-gesture.ts";

/** For slow work that would hold up the coming frame. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(work));
}

/** Lets the screen under a modal dialog be drawn first. Until the dialog is there, that screen takes no input. */
export function AfterFrame({ children }: { children: ComponentChildren }) {
  const [drawn, setDrawn] = useState(false);
  useLayoutEffect(() => {
    if (drawn) return;
    const waiting = new AbortController();
    for (const type of ["keydown", "pointerdown", "click"])
      addEventListener(type, drop, { capture: true, signal: waiting.signal });
    afterFrame(() => waiting.signal.aborted || setDrawn(true));
    return () => waiting.abort();
  }, [drawn]);
  return drawn ? children : null;
}
