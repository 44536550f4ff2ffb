import { required } from "../core/required.ts";
import type { Level } from "../puzzle/level.ts";
import { type Diagnostic, isError } from "./diagnostic.ts";
import { loadPack } from "./load-pack.ts";
import type { Files, Pack } from "./pack.ts";
import { FILE, isBesidePack, packFileAt } from "./pack-files.ts";
import { levelNameOf } from "./paths.ts";
import type { Publishing } from "./publishing-file.ts";
import type { Targets } from "./targets-file.ts";

export interface CheckedDraft {
  readonly diagnostics: readonly Diagnostic[];
  /** Of all files but those `leftOut`, so that an error in one does not stop work on the others. */
  readonly pack: Pack;
  readonly targets?: Targets | undefined;
  readonly publishing?: Publishing | undefined;
  readonly leftOut: readonly string[];
}

const isBeside = (file: string) => isBesidePack(packFileAt(file));

export function checkDraft(base: Files, files: Files): CheckedDraft {
  const load = (own: Files) => loadPack(base, own.size > 0 ? own : undefined);
  const { pack, targets, publishing, diagnostics, ownFiles, levelFiles } = load(files);
  if (pack) return { diagnostics, pack, targets, publishing, leftOut: [] };

  const broken = new Set(diagnostics.filter(isError).map(({ file }) => file));
  const levels = new Set(levelFiles.values());
  // The files of the battle and the world name each other, so they stand or fall together.
  const onlyLevels = [...broken].every((file) => levels.has(file) || isBeside(file));
  const standsAlone = (file: string) =>
    levels.has(file) || isBeside(file) || packFileAt(file) === FILE.spreaders;
  const leftOut = ownFiles.filter((file) => broken.has(file) || !(onlyLevels || standsAlone(file)));
  const rest = load(new Map([...files].filter(([file]) => !leftOut.includes(file)))).pack;
  if (rest) return { diagnostics, pack: rest, targets, leftOut };
  return { diagnostics, pack: required(loadPack(base).pack, "base pack"), leftOut: ownFiles };
}

export const UNPLAYABLE_LEVEL = "Mend the errors in this level, or in the kinds of spreader, to play it.";

/** Nothing while an error in the level or in the kinds of spreader keeps it from being played. */
export function playableLevel({ pack, leftOut }: CheckedDraft, file: string): Level | undefined {
  if (leftOut.some((other) => other === file || packFileAt(other) === FILE.spreaders)) return undefined;
  return pack.levels.find(({ name }) => name === levelNameOf(file));
}

/** Nothing while an error keeps its battles and campaigns from being played. */
export function playablePack({ pack, leftOut }: CheckedDraft): Pack | undefined {
  return leftOut.some((file) => packFileAt(file) && !isBeside(file)) ? undefined : pack;
}
