import type { App } from "../../app/context.ts";
import { afterFrame } from "../../kit/after-frame.tsx";

/** Told any sooner, it would lie under the next dialog. */
export function tellTaken(app: App, words: string): void {
  afterFrame(() => app.notify(words));
}
