import { loadZip } from "../../content/load-zip.ts";
import { fetchBytes } from "../kit/fetch-bytes.ts";
import { pageMark } from "./marks.ts";
import type { Shell } from "./shell.ts";

/** An exported game's pack takes the place of the base game. */
export async function openExportedPack(shell: Shell): Promise<void> {
  const address = pageMark("files");
  if (address === undefined) return;
  const title = `${document.title} cannot be loaded, so the base game is in use`;
  try {
    const { pack, files, diagnostics } = loadZip(shell.baseFiles, await fetchBytes(address));
    if (!pack || !files) return shell.reportErrors(title, diagnostics);
    shell.baseContent = { pack, files, source: document.title };
    shell.content.value = shell.baseContent;
  } catch (cause) {
    shell.messages.warn(title, String(cause), "Reload the page and try again.");
  }
}
