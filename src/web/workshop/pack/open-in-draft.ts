import { packFileAt } from "../../../content/pack-files.ts";
import { isJsonPath } from "../../../content/paths.ts";
import { sortFiles } from "../../../content/sort-files.ts";
import { counted } from "../../../core/words.ts";
import type { Draft } from "../draft/draft.ts";
import type { Opened } from "./picked-files.ts";

const MOST_NAMED = 5;

const fileName = (path: string) => path.slice(path.lastIndexOf("/") + 1);

function listed(paths: readonly string[]): string {
  const more = paths.length - MOST_NAMED;
  return paths.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** The file that a single one replaces: the one of its name, in whichever folder of the pack that lies. */
function namesake(draft: Draft, path: string): string | undefined {
  const paths = [...new Set([...draft.files.value.keys(), ...draft.levelFiles])];
  if (packFileAt(path)) return draft.ownPath(path);
  const found = paths.includes(path) ? [path] : paths.filter((other) => fileName(other) === path);
  return found.length === 1 ? found[0] : undefined;
}

/** Gives what to tell the designer. Throws an error that says why, when none of the files belongs in a pack. */
export function openInDraft(draft: Draft, { files, name }: Opened): string {
  const { own, skipped } = sortFiles(files);
  const isLevel = (path: string) => own.has(path) && isJsonPath(path) && !packFileAt(path);
  const replacesNote = (path: string) => !isJsonPath(path) && namesake(draft, path) !== undefined;
  const taken = [...files].filter(([path]) => own.has(path) || (name === undefined && replacesNote(path)));
  if (taken.length === 0) {
    const [reason] = skipped.map(({ file, message }) => `${file}: ${message.replace("Skipped: ", "")}`);
    const what = name ?? listed([...files.keys()]);
    throw new Error(reason ?? `There is no level, pack file or picture in ${what}.`);
  }
  const told = (opened: string, unread: readonly string[]) =>
    `Opened ${opened}${unread.length > 0 ? `, but skipped ${listed(unread)}` : ""}. Undo brings back what was here.`;
  if (name !== undefined) {
    const unread = skipped.map(({ file }) => file);
    draft.replace(files, name);
    draft.select({ file: "", level: "" });
    return told(name, unread);
  }
  const pathOf = (path: string) =>
    namesake(draft, path) ?? (isLevel(path) ? draft.levelsFolder + fileName(path) : path);
  const paths = taken.map(([path]) => path);
  const [file = "", level] = [paths[0], paths.find(isLevel)].map((path) => path && pathOf(path));
  const changes = new Map(taken.map(([path, bytes]) => [pathOf(path), bytes]));
  if (level) draft.changeLevels(changes);
  else draft.change(changes);
  draft.select({ file, ...(level && { level }) });
  const left = [...files.keys()].filter((path) => !paths.includes(path));
  return told(counted(paths.length, "file"), left);
}
