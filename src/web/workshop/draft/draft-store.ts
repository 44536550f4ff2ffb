import { strToU8 } from "fflate";
import { isPicturePath } from "../../../content/paths.ts";
import { formatStored, parseStored } from "../../../history/stored-format.ts";
import type { Store } from "../../storage/store.ts";
import { BLANK_DRAFT, DRAFT_FORMAT, type StoredFile } from "./draft-format.ts";
import { base64Of, hashOfFile } from "./file-hash.ts";
import type { Changes, DraftState, Step } from "./undoable-files.ts";

const PICTURES = "draft-picture/";
const LARGEST_INLINE_BYTES = 16_000;
const STORED_STEPS = 50;

/**
 * Keeps the one draft of this browser. Pictures and other large files are stored once, under their hashes, so that
 * saving an edit is a small write.
 */
export class DraftStore {
  readonly #store: Store;
  /** The files that are known to be stored apart. Any other is written into the draft itself. */
  readonly #apart = new WeakMap<Uint8Array, string>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** `lost` names the files whose bytes are no longer in this browser. */
  async load(): Promise<{ state: DraftState; lost: string[] }> {
    const read = await this.#store.readToContinue(DRAFT_FORMAT.kind, (text) =>
      parseStored(DRAFT_FORMAT, text),
    );
    const { files: storedFiles, undo, redo, ...rest } = read ?? BLANK_DRAFT;
    const changesOf = async (files: readonly StoredFile[]): Promise<Changes> =>
      new Map(await Promise.all(files.map(async (file) => [file.path, await this.#bytesOf(file)] as const)));
    const stepsOf = (steps: typeof undo) =>
      Promise.all(steps.map(async ({ files, ...step }) => ({ ...step, changes: await changesOf(files) })));
    const found = [...(await changesOf(storedFiles))];
    const files = new Map(found.flatMap(([path, bytes]) => (bytes ? [[path, bytes] as const] : [])));
    const state = { ...rest, files, undo: await stepsOf(undo), redo: await stepsOf(redo) };
    if (read) await this.#removeUnusedPictures();
    // An imported draft, or one of version 1, has its pictures inside it.
    for (const changes of [files, ...[...state.undo, ...state.redo].map((step) => step.changes)])
      await this.storePictures(changes);
    return { state, lost: found.flatMap(([path, bytes]) => (bytes ? [] : path)) };
  }

  /** Call it before the files join the draft, so that no stored draft names a picture that is yet to be stored. */
  async storePictures(files: Changes): Promise<void> {
    const stored = new Set(await this.#store.keys(PICTURES));
    for (const [path, bytes] of files) {
      if (!bytes || this.#apart.has(bytes)) continue;
      if (!isPicturePath(path) && bytes.length <= LARGEST_INLINE_BYTES) continue;
      const key = PICTURES + hashOfFile(bytes);
      if (!stored.has(key)) await this.#store.write(key, base64Of(bytes));
      if (this.#store.unsavedKeys().includes(key)) await this.#store.remove(key);
      else this.#apart.set(bytes, hashOfFile(bytes));
    }
  }

  save(state: DraftState): Promise<void> {
    return this.#store.write(DRAFT_FORMAT.kind, this.#format(state, true));
  }

  /** The stored draft with its pictures inside it, to be opened in another browser. */
  async exported(): Promise<string> {
    return this.#format((await this.load()).state, false);
  }

  #format({ files, undo, redo, ...rest }: DraftState, picturesApart: boolean): string {
    const filesOf = (changes: Changes): StoredFile[] =>
      [...changes].map(([path, bytes]) => {
        const picture = bytes && picturesApart ? this.#apart.get(bytes) : undefined;
        return picture ? { path, picture } : { path, base64: bytes && base64Of(bytes) };
      });
    const stepsOf = (steps: readonly Step[]) =>
      steps.slice(-STORED_STEPS).map(({ changes, ...step }) => ({ ...step, files: filesOf(changes) }));
    return formatStored(DRAFT_FORMAT, {
      ...rest,
      files: filesOf(files),
      undo: stepsOf(undo),
      redo: stepsOf(redo),
    });
  }

  async #bytesOf({ base64, picture }: StoredFile): Promise<Uint8Array | undefined> {
    const [text] = picture === undefined ? [base64] : await this.#store.copies(PICTURES + picture);
    const bytes = text === undefined ? text : strToU8(atob(text), true);
    if (bytes && picture !== undefined) this.#apart.set(bytes, picture);
    return bytes;
  }

  /** The earlier copies of the draft keep theirs. */
  async #removeUnusedPictures(): Promise<void> {
    const copies = await this.#store.copies(DRAFT_FORMAT.kind);
    for (const key of copies.length > 0 ? await this.#store.keys(PICTURES) : []) {
      if (!copies.some((text) => text.includes(key.slice(PICTURES.length)))) await this.#store.remove(key);
    }
  }
}
