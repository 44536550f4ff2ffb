import { statSync } from "node:fs";
import { isZipPath, listPack } from "../list-pack.ts";

const PAUSE_MS = 70;

/** A huge pack is looked at less often, so that watching takes at most a tenth of a core. */
const PAUSE_PER_LOOK = 10;

function fingerprint(path: string): string {
  try {
    const files = isZipPath(path) ? [{ path, stats: statSync(path) }] : listPack(path).files.values();
    return [...files]
      .map(({ path, stats }) => `${path} ${stats.ino} ${stats.size} ${stats.ctimeMs}`)
      .join("\n");
  } catch {
    return "gone";
  }
}

/**
 * Calls `onSave` once a change to the pack has come to rest, and returns a function that stops watching.
 * It polls, because `fs.watch` loses files that are saved by renaming and is silent on shared drives.
 */
export function watchPack(path: string, onSave: () => void): () => void {
  let announced = fingerprint(path);
  let previous = announced;
  let timer = setTimeout(look, PAUSE_MS);

  function look(): void {
    const start = performance.now();
    const current = fingerprint(path);
    const changing = current !== previous;
    previous = current;
    timer = setTimeout(
      look,
      changing ? PAUSE_MS : Math.max(PAUSE_MS, PAUSE_PER_LOOK * (performance.now() - start)),
    );
    if (changing || current === announced) return;
    announced = current;
    onSave();
  }

  return () => clearTimeout(timer);
}
