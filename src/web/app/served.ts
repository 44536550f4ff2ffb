import { fileDiagnostic } from "../../content/diagnostic.ts";
import { refused } from "../../content/load-pack.ts";
import { loadZip } from "../../content/load-zip.ts";
import type { Files } from "../../content/pack.ts";
import { pageMark } from "./marks.ts";

// `encroach play` marks the page with what else it serves. As static files, the game has no such marks.

export function servesPack(): boolean {
  return pageMark("pack") !== undefined;
}

export function servesLevel(): boolean {
  return pageMark("pack") === "level";
}

export async function servedReplay(): Promise<string | undefined> {
  return pageMark("replay") === undefined ? undefined : (await fetch("replay.json")).text();
}

type LoadedZip = ReturnType<typeof loadZip> & { source?: string };

/** The zip and where it comes from, or why there is none. */
async function fetchZip(path: string): Promise<{ zip: Uint8Array; source: string } | string> {
  try {
    const response = await fetch(path);
    if (!response.ok) return await response.text();
    const source = decodeURIComponent(response.headers.get("Encroach-Source") ?? "");
    return { zip: new Uint8Array(await response.arrayBuffer()), source };
  } catch {
    return "`encroach play` does not answer. Start it again.";
  }
}

type Fetched = Awaited<ReturnType<typeof fetchZip>>;

function load(base: Files, fetched: Fetched): LoadedZip {
  if (typeof fetched === "string") return refused([fileDiagnostic("error", "", fetched)]);
  return { ...loadZip(base, fetched.zip), source: fetched.source };
}

function isSameZip(first: Fetched, second: Fetched): boolean {
  if (typeof first === "string" || typeof second === "string") return false;
  return first.zip.length === second.zip.length && first.zip.every((byte, at) => byte === second.zip[at]);
}

/**
 * Reports the served pack before it returns, and again whenever its files have changed. One that is broken
 * at first comes with the content of the last good one.
 */
export async function followServedPack(base: Files, report: (loaded: LoadedZip) => void): Promise<void> {
  let latest = await fetchZip("pack.zip");
  const first = load(base, latest);
  report(
    first.pack ? first : { ...load(base, await fetchZip("last-good.zip")), diagnostics: first.diagnostics },
  );

  async function refresh(): Promise<void> {
    const before = latest;
    latest = await fetchZip("pack.zip");
    if (!isSameZip(before, latest)) report(load(base, latest));
  }
  // One fetch at a time, so that an older answer never replaces a newer one.
  let fetching = Promise.resolve();
  const events = new EventSource("pack-events");
  // The stream opens again when the server is back, and tells nothing of what was saved meanwhile.
  for (const type of ["open", "message"]) {
    events.addEventListener(type, () => {
      fetching = fetching.then(refresh, refresh);
    });
  }
}
