import { batch, type Signal, signal } from "@preact/signals";
import { strFromU8, strToU8 } from "fflate";
import type { Files } from "../../../content/pack.ts";
import { byBytes } from "./by-bytes.ts";
import type { KeptDraft, Selection } from "./draft-format.ts";

const UNDO_DEPTH = 200;
const KEPT_UNDO_DEPTH = 50;

/** By path, a file's new bytes, or nothing to remove it. */
export type Changes = ReadonlyMap<string, Uint8Array | undefined>;

interface Step {
  readonly name?: string | undefined;
  readonly changes: Changes;
  /** Where the edit was made, so that undoing it is seen. */
  readonly selection: Selection;
}

const decode = (base64: string) => strToU8(atob(base64), true);

/** A named set of files with its history. The history is kept too, so it outlasts a test game or a reload. */
export class Workpiece {
  readonly name: Signal<string>;
  readonly files: Signal<Files>;
  readonly selection: Signal<Selection>;
  readonly undoable: Signal<readonly Step[]>;
  readonly redoable = signal<readonly Step[]>([]);
  readonly #encode = byBytes((bytes) => btoa(strFromU8(bytes, true)));
  #gesture: string | undefined;

  constructor(kept: KeptDraft) {
    this.name = signal(kept.name);
    this.files = signal(new Map(kept.files.map(({ path, base64 }) => [path, decode(base64)])));
    this.selection = signal(kept.selection);
    this.undoable = signal(
      kept.undo.map(({ files, ...step }) => ({
        ...step,
        changes: new Map(
          files.map(({ path, base64 }) => [path, base64 === undefined ? base64 : decode(base64)]),
        ),
      })),
    );
  }

  kept(): KeptDraft {
    return {
      name: this.name.value,
      files: [...this.files.value].map(([path, bytes]) => ({ path, base64: this.#encode(bytes) })),
      selection: this.selection.value,
      undo: this.undoable.value.slice(-KEPT_UNDO_DEPTH).map(({ changes, ...step }) => ({
        ...step,
        files: [...changes].map(([path, bytes]) => ({ path, base64: bytes && this.#encode(bytes) })),
      })),
    };
  }

  select(changes: Selection): void {
    this.selection.value = { ...this.selection.value, ...changes };
  }

  /** Changes in a row with the same `gesture`, such as the keys of one word or a brush stroke, are one undo. */
  change(changes: Changes, { gesture, name }: { gesture?: string; name?: string } = {}): void {
    batch(() => {
      const back = this.#take({ name, changes, selection: this.selection.value });
      if (gesture === undefined || gesture !== this.#gesture) {
        this.undoable.value = [...this.undoable.value, back].slice(-UNDO_DEPTH);
      }
      this.#gesture = gesture;
      this.redoable.value = [];
    });
  }

  /** Puts a whole pack in the place of this one. */
  replace(files: Files, name: string): void {
    const gone = [...this.files.value.keys()].map((path) => [path, undefined] as const);
    this.change(new Map([...gone, ...files]), { name });
  }

  undo(): void {
    this.#travel(this.undoable, this.redoable);
  }

  redo(): void {
    this.#travel(this.redoable, this.undoable);
  }

  #travel(from: Signal<readonly Step[]>, to: Signal<readonly Step[]>): void {
    const step = from.value.at(-1);
    if (!step) return;
    this.#gesture = undefined;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.#take(step)];
    });
  }

  /** Takes a step, and gives the one that leads back. */
  #take({ name, changes, selection }: Step): Step {
    const files = new Map(this.files.value);
    const back = {
      name: name === undefined ? name : this.name.value,
      changes: new Map([...changes.keys()].map((path) => [path, files.get(path)])),
      selection,
    };
    for (const [path, bytes] of changes) {
      if (bytes) files.set(path, bytes);
      else files.delete(path);
    }
    this.files.value = files;
    this.name.value = name ?? this.name.value;
    this.selection.value = selection;
    return back;
  }
}
