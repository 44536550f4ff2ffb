import { batch, type Signal, signal } from "@preact/signals";
import type { Files } from "../../../content/pack.ts";
import type { StoredDraft } from "./draft-format.ts";
import { hashOfFile } from "./file-hash.ts";

const UNDO_DEPTH = 200;

/** By path, a file's new bytes, or nothing to remove it. */
export type Changes = ReadonlyMap<string, Uint8Array | undefined>;

type Selection = Readonly<StoredDraft["selection"]>;

export interface Step {
  readonly name?: string | undefined;
  readonly changes: Changes;
  /** Where the edit was made, so that undoing it is seen. */
  readonly selection: Selection;
}

export interface DraftState extends Pick<StoredDraft, "name" | "selection" | "seen"> {
  readonly files: Files;
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
}

/** A named set of files with its history. The history is stored too, so it outlasts a test game or a reload. */
export class UndoableFiles {
  readonly name: Signal<string>;
  readonly files: Signal<Files>;
  readonly selection: Signal<Selection>;
  readonly seen: Signal<DraftState["seen"]>;
  readonly undoable: Signal<readonly Step[]>;
  readonly redoable: Signal<readonly Step[]>;
  #gesture: string | undefined;

  constructor(state: DraftState) {
    this.name = signal(state.name);
    this.files = signal(state.files);
    this.selection = signal(state.selection);
    this.seen = signal(state.seen);
    this.undoable = signal(state.undo);
    this.redoable = signal(state.redo);
  }

  get state(): DraftState {
    const { name, files, selection, seen, undoable, redoable } = this;
    const history = { undo: undoable.value, redo: redoable.value };
    return { name: name.value, files: files.value, selection: selection.value, seen: seen.value, ...history };
  }

  select(changes: Selection): void {
    this.endGesture();
    this.selection.value = { ...this.selection.value, ...changes };
  }

  /** Changes in a row with the same `gesture`, such as the keys of one word or a brush stroke, are one undo. */
  change(changes: Changes, { gesture, name }: { gesture?: string; name?: string } = {}): void {
    batch(() => {
      const back = this.#take({ name, changes, selection: this.selection.value });
      const steps = [...this.undoable.value];
      const begun = gesture !== undefined && gesture === this.#gesture ? steps.pop() : undefined;
      steps.push(begun ? { ...begun, changes: new Map([...back.changes, ...begun.changes]) } : back);
      this.undoable.value = steps.slice(-UNDO_DEPTH);
      this.#gesture = gesture;
      this.redoable.value = [];
    });
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  /** Puts a whole pack in the place of this one. Only the files that differ make up the step. */
  replace(files: Files, name: string, gesture?: string): void {
    const differing = [...new Set([...this.files.value.keys(), ...files.keys()])].filter((path) => {
      const [old, next] = [this.files.value.get(path), files.get(path)];
      return !old || !next || hashOfFile(old) !== hashOfFile(next);
    });
    this.change(new Map(differing.map((path) => [path, files.get(path)])), { name, gesture });
  }

  undo(): void {
    this.#move(this.undoable, this.redoable);
  }

  redo(): void {
    this.#move(this.redoable, this.undoable);
  }

  #move(from: Signal<readonly Step[]>, to: Signal<readonly Step[]>): void {
    const step = from.value.at(-1);
    if (!step) return;
    this.endGesture();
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
