import { computed, type Signal, signal } from "@preact/signals";
import { type CheckedDraft, checkDraft } from "../../../content/check-draft.ts";
import type { Diagnostic, JsonPath } from "../../../content/diagnostic.ts";
import { editJson } from "../../../content/json/edit-json.ts";
import { toJson } from "../../../content/json/json-node.ts";
import { jsonTreeOf } from "../../../content/json/lenient-json.ts";
import type { Files } from "../../../content/pack.ts";
import { packFileAt } from "../../../content/pack-files.ts";
import { isJsonPath, isPicturePath, LEVELS_FOLDER } from "../../../content/paths.ts";
import { ownFiles } from "../../../content/sort-files.ts";
import type { Json } from "../../../core/json.ts";
import { required } from "../../../core/required.ts";
import { cachedPerFile } from "./file-cache.ts";
import { type Changes, type DraftState, UndoableFiles } from "./undoable-files.ts";

export type Edit = readonly [path: JsonPath, value: Json | undefined];

const jsonOf = cachedPerFile((bytes, file: string) => {
  const tree = jsonTreeOf(bytes, file);
  return tree && toJson(tree);
});

/** The pack being edited, over the base pack. An edit changes only the characters that it must. */
export class Draft extends UndoableFiles {
  readonly base: Files;
  /** What the loader last said, and of which files. It follows an edit by a moment. */
  readonly checked: Signal<CheckedDraft & { readonly files: Files }>;
  readonly #isLevel = cachedPerFile(
    (bytes, file: string) =>
      isJsonPath(file) && !packFileAt(file) && ownFiles(new Map([[file, bytes]])).has(file),
  );
  readonly #ownLevels = computed(() =>
    [...this.files.value].flatMap(([file, bytes]) => (this.#isLevel(bytes, file) ? file : [])),
  );
  #pictures: Files = new Map();

  constructor(base: Files, state: DraftState) {
    super(state);
    this.base = base;
    this.checked = signal({ ...checkDraft(base, state.files), files: state.files });
  }

  get checking(): boolean {
    return this.checked.value.files !== this.files.value;
  }

  /** For starting a game, which must have the very last edit in it. */
  checkNow(): CheckedDraft {
    const files = this.files.value;
    if (this.checking) this.checked.value = { ...checkDraft(this.base, files), files };
    return this.checked.value;
  }

  /** The draft's own levels, else the base's. Broken ones are among them. */
  get levelFiles(): string[] {
    const own = this.#ownLevels.value;
    return own.length > 0 ? own : [...this.base.keys()].filter((path) => path.startsWith(LEVELS_FOLDER));
  }

  /** Where a new level goes: beside the others. */
  get levelsFolder(): string {
    return this.levelFiles[0]?.includes("/") === false ? "" : LEVELS_FOLDER;
  }

  /** The same map until a picture changes, so that typing does not load them all again. */
  get pictures(): Files {
    const now = [...this.files.value].filter(([path]) => isPicturePath(path));
    const changed = now.some(([path, bytes]) => this.#pictures.get(path) !== bytes);
    if (changed || now.length !== this.#pictures.size) this.#pictures = new Map(now);
    return this.#pictures;
  }

  /** The draft may spell a pack file's name in another letter case. */
  ownPath(file: string): string {
    const kind = packFileAt(file);
    const spelled = (path: string) => path.toLowerCase() === kind?.name.toLowerCase();
    return (kind && [...this.files.value.keys()].find(spelled)) ?? file;
  }

  bytes(file: string): Uint8Array | undefined {
    return this.files.value.get(this.ownPath(file)) ?? this.base.get(file);
  }

  /** A file as it is written, the draft's or else the base's. Nothing when it is not valid JSON. */
  read(file: string): Json | undefined {
    const bytes = this.bytes(file);
    return bytes && jsonOf(bytes, file);
  }

  readBase(file: string): Json | undefined {
    const bytes = this.base.get(file);
    return bytes && jsonOf(bytes, file);
  }

  chooser(name: string): (choice: string | number) => void {
    return (choice) => this.select({ [name]: String(choice) });
  }

  /** The choice that the selection holds under `name`, if it is one of `choices`. */
  selected<Choice extends string | number>(name: string, choices: readonly Choice[]): Choice | undefined {
    return choices.find((choice) => String(choice) === this.selection.value[name]);
  }

  problemsIn(file: string): Diagnostic[] {
    const path = this.ownPath(file);
    return this.checked.value.diagnostics.filter((diagnostic) => diagnostic.file === path);
  }

  edited(file: string, edits: readonly Edit[]): Uint8Array {
    const before = required(this.bytes(file), file);
    return edits.reduce((bytes, [path, value]) => editJson(bytes, path, value), before);
  }

  edit(file: string, edits: readonly Edit[], gesture?: string): void {
    this.put(file, this.edited(file, edits), gesture);
  }

  /** Without `bytes`, it removes the file. */
  put(file: string, bytes: Uint8Array | undefined, gesture?: string): void {
    const changes = new Map([[this.ownPath(file), bytes]]);
    if (this.levelFiles.includes(file)) this.changeLevels(changes, gesture);
    else this.change(changes, { gesture });
  }

  /** A pack's levels replace all of the base's, so the first change to those takes the rest along. */
  changeLevels(changes: Changes, gesture?: string): void {
    const along = this.#ownLevels.value.length > 0 ? [] : this.levelFiles;
    const copies = along.map((file) => [file, this.base.get(file)] as const);
    this.change(new Map([...copies, ...changes]), { gesture });
  }
}
