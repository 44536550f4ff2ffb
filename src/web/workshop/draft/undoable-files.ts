import { computed, type Signal, signal } from "@preact/signals";
import type { Files } from "../../../content/pack.ts";
import type { StoredDraft } from "../../../history/draft-format.ts";
import { hashOfFile } from "./file-cache.ts";

const UNDO_DEPTH = 200;

/** By path, a file's new bytes, or nothing to remove it. */
export type Changes = ReadonlyMap<string, Uint8Array | undefined>;

/** Its `selection` is where the edit was made, so that undoing it is seen. */
export type Step = Omit<StoredDraft["undo"][number], "files"> & { readonly changes: Changes };

export interface DraftState extends Pick<StoredDraft, "name" | "selection" | "seen"> {
  readonly files: Files;
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
}

export function changed(files: Files, changes: Changes): Files {
  const entries = [...new Map([...files, ...changes])];
  return new Map(entries.flatMap(([path, bytes]) => (bytes ? [[path, bytes] as const] : [])));
}

/** What a step leads to, and the step that leads back. */
function take(state: DraftState, { name, changes, selection }: Step): [Partial<DraftState>, Step] {
  const before = new Map([...changes.keys()].map((path) => [path, state.files.get(path)]));
  return [
    { name: name ?? state.name, files: changed(state.files, changes), selection },
    { name: name === undefined ? name : state.name, changes: before, selection },
  ];
}

/** A named set of files with its history. The history is stored too, so it outlasts a test game or a reload. */
export class UndoableFiles {
  readonly state: Signal<DraftState>;
  readonly files = computed(() => this.state.value.files);
  readonly selection = computed(() => this.state.value.selection);
  #gesture: string | undefined;

  constructor(state: DraftState) {
    this.state = signal(state);
  }

  update(fields: Partial<DraftState>): void {
    this.state.value = { ...this.state.value, ...fields };
  }

  select(changes: DraftState["selection"]): void {
    this.endGesture();
    this.update({ selection: { ...this.selection.value, ...changes } });
  }

  /** Changes in a row with the same `gesture`, such as the keys of one word or a brush stroke, are one undo. */
  change(changes: Changes, { gesture, name }: { gesture?: string; name?: string } = {}): void {
    const [after, back] = take(this.state.value, { name, changes, selection: this.selection.value });
    const undo = [...this.state.value.undo];
    const begun = gesture !== undefined && gesture === this.#gesture ? undo.pop() : undefined;
    undo.push(begun ? { ...begun, changes: new Map([...back.changes, ...begun.changes]) } : back);
    this.#gesture = gesture;
    this.update({ ...after, undo: undo.slice(-UNDO_DEPTH), redo: [] });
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

  step(way: "undo" | "redo"): void {
    const state = this.state.value;
    const [step, other] = [state[way].at(-1), way === "undo" ? "redo" : "undo"] as const;
    if (!step) return;
    this.endGesture();
    const [after, back] = take(state, step);
    this.update({ ...after, [way]: state[way].slice(0, -1), [other]: [...state[other], back] });
  }
}
