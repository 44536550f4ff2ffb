import { fileDiagnostic } from "../../content/diagnostic.ts";
import { type Loaded, loadPack, refused } from "../../content/load-pack.ts";
import type { Files } from "../../content/pack.ts";
import { unzipPack } from "../../content/zip.ts";

// `encroach play` marks the page with what else it serves. As static files, the game has no such marks.

const mark = (name: string) => document.querySelector<HTMLMetaElement>(`meta[name="encroach-${name}"]`);

export function servesLevel(): boolean {
  return mark("pack")?.content === "level";
}

export async function servedReplay(): Promise<string | undefined> {
  return mark("replay") ? (await fetch("replay.json")).text() : undefined;
}

export function loadZip(base: Files, zip: Uint8Array): Loaded & { files?: Files; source?: string } {
  const { files, diagnostics } = unzipPack(zip);
  return files ? { ...loadPack(base, files), files } : refused(diagnostics);
}

async function fetchPack(base: Files): Promise<ReturnType<typeof loadZip>> {
  const response = await fetch("pack.zip").catch(() => undefined);
  if (!response?.ok) {
    const reason =
      (await response?.text()) ?? "`encroach play` does not answer. Start it again, then reload.";
    return refused([fileDiagnostic("error", "", reason)]);
  }
  const source = decodeURIComponent(response.headers.get("Encroach-Source") ?? "");
  return { ...loadZip(base, new Uint8Array(await response.arrayBuffer())), source };
}

/** Reports the served pack, if there is one, before it returns, and again after each save of its files. */
export async function followServedPack(base: Files, report: (loaded: ReturnType<typeof loadZip>) => void) {
  if (!mark("pack")) return;
  // One fetch at a time, so that an older answer never replaces a newer one.
  let fetching = fetchPack(base).then(report);
  new EventSource("pack-events").addEventListener("message", () => {
    const again = () => fetchPack(base).then(report);
    fetching = fetching.then(again, again);
  });
  await fetching;
}
