import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { drop } from "./one-gesture.ts";

/** For slow work that would hold up the coming frame. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(work));
}

/**
 * Lets the screen under a modal dialog be drawn first, and be watched for as long as it is `held`. Until the dialog is
 * there, a key or a click only brings it.
 */
export function AfterFrame({ held, children }: { held: boolean; children: ComponentChildren }) {
  const [drawn, setDrawn] = useState(false);
  useLayoutEffect(() => {
    if (drawn) return;
    const waiting = new AbortController();
    const show = () => afterFrame(() => waiting.signal.aborted || setDrawn(true));
    const hurry = (event: Event) => {
      drop(event);
      if (event.type !== "pointerdown") show();
    };
    for (const type of ["keydown", "pointerdown", "click"])
      addEventListener(type, hurry, { capture: true, signal: waiting.signal });
    if (!held) show();
    return () => waiting.abort();
  }, [drawn, held]);
  return drawn ? children : null;
}
