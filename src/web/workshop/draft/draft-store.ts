import { strToU8 } from "fflate";
import { isPicturePath } from "../../../content/paths.ts";
import { BLANK_DRAFT, DRAFT_FORMAT, type StoredDraft } from "../../../history/draft-format.ts";
import { formatStored, parseStored } from "../../../history/stored-format.ts";
import type { Store } from "../../storage/store.ts";
import { base64Of, hashOfFile } from "./file-cache.ts";
import { type Changes, changed, type DraftState, type Step } from "./undoable-files.ts";

const DRAFT = DRAFT_FORMAT.kind;
const PICTURES = "draft-picture/";
const LARGEST_INLINE_BYTES = 16_000;
const STORED_STEPS = 50;

/** Pictures and other large files are stored once, under their hashes, so that saving an edit is a small write. */
export class DraftStore {
  readonly #store: Store;
  /** The files that are known to be stored apart. Any other is written into the draft itself. */
  readonly #apart = new WeakSet<Uint8Array>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** `lost` names the files whose bytes are no longer in this browser. */
  async load(): Promise<{ state: DraftState; lost: string[] }> {
    const stored = await this.#store.readToContinue(DRAFT, (text) => parseStored(DRAFT_FORMAT, text));
    const state = await this.#stateOf(stored ?? BLANK_DRAFT);
    if (stored) await this.#removeUnusedPictures();
    // An imported draft, or one of version 1, has its pictures inside it.
    await this.storePictures(state.files);
    for (const { changes } of [...state.undo, ...state.redo]) await this.storePictures(changes);
    return { state, lost: stored?.files.flatMap(({ path }) => (state.files.has(path) ? [] : path)) ?? [] };
  }

  /** Call it before the files join the draft, so that no stored draft names a picture that is yet to be stored. */
  async storePictures(files: Changes): Promise<void> {
    for (const [path, bytes] of files) {
      if (!bytes || this.#apart.has(bytes)) continue;
      if (!isPicturePath(path) && bytes.length <= LARGEST_INLINE_BYTES) continue;
      const key = PICTURES + hashOfFile(bytes);
      if ((await this.#read(key)) === undefined) await this.#store.write(key, base64Of(bytes));
      if (this.#store.unsavedKeys().includes(key)) await this.#store.remove(key);
      else this.#apart.add(bytes);
    }
  }

  save(state: DraftState): Promise<void> {
    return this.#store.write(DRAFT, format(state, this.#apart));
  }

  /** The stored draft with its pictures inside it, to be opened in another browser. */
  async exported(): Promise<string> {
    const stored = (await this.#store.peek(DRAFT, (text) => parseStored(DRAFT_FORMAT, text)))?.opened;
    if (!stored || stored.refused) return (await this.#read(DRAFT)) ?? "";
    return format(await this.#stateOf(stored.value), new WeakSet());
  }

  async #stateOf({ files, undo, redo, ...rest }: StoredDraft): Promise<DraftState> {
    const entryOf = async ({ path, base64, picture }: StoredDraft["files"][number]) => {
      const text = picture === undefined ? base64 : await this.#read(PICTURES + picture);
      const bytes = text === undefined ? text : strToU8(atob(text), true);
      if (bytes && picture !== undefined) this.#apart.add(bytes);
      return [path, bytes] as const;
    };
    const changesOf = async (list: typeof files) => new Map(await Promise.all(list.map(entryOf)));
    const stepsOf = (steps: typeof undo) =>
      Promise.all(steps.map(async ({ files, ...step }) => ({ ...step, changes: await changesOf(files) })));
    const history = { undo: await stepsOf(undo), redo: await stepsOf(redo) };
    return { ...rest, ...history, files: changed(new Map(), await changesOf(files)) };
  }

  async #read(key: string): Promise<string | undefined> {
    return (await this.#store.copies(key))[0];
  }

  /** The earlier copies of the draft keep theirs. */
  async #removeUnusedPictures(): Promise<void> {
    const copies = await this.#store.copies(DRAFT);
    for (const key of copies.length > 0 ? await this.#store.keys(PICTURES) : []) {
      if (!copies.some((text) => text.includes(key.slice(PICTURES.length)))) await this.#store.remove(key);
    }
  }
}

function format({ files, undo, redo, ...rest }: DraftState, apart: WeakSet<Uint8Array>): string {
  const filesOf = (changes: Changes) =>
    [...changes].map(([path, bytes]) =>
      bytes && apart.has(bytes)
        ? { path, picture: hashOfFile(bytes) }
        : { path, base64: bytes && base64Of(bytes) },
    );
  const stepsOf = (steps: readonly Step[]) =>
    steps.slice(-STORED_STEPS).map(({ changes, ...step }) => ({ ...step, files: filesOf(changes) }));
  const history = { undo: stepsOf(undo), redo: stepsOf(redo) };
  return formatStored(DRAFT_FORMAT, { ...rest, ...history, files: filesOf(files) });
}
