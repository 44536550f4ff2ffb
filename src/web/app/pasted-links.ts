import type { Shell } from "./shell.ts";
import { LINK } from "./view.ts";

/** An installed game has no address bar, and a link made from a file or another site names the wrong page. */
export function openPastedLinks(shell: Shell): void {
  addEventListener("paste", ({ target, clipboardData }) => {
    if (target instanceof Element && target.matches("input, textarea")) return;
    const [, packed] = clipboardData?.getData("text").split(LINK) ?? [];
    if (packed !== undefined) shell.openLink(packed);
  });
}
