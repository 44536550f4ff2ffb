import type { ChronicleEvent } from "../campaign/chronicle/events.ts";
import type { Json } from "../core/json.ts";
import type { Rejection } from "../core/rules.ts";
import { VERSION } from "../core/version.ts";
import { Log } from "./log.ts";
import type { Mode } from "./mode.ts";
import type { Save } from "./save.ts";

/** Keeps an autosave small when a turn has very many orders. */
const MAX_UNDO_POINTS = 20;

export type Played<Event> = { readonly events: readonly Event[]; readonly rejection: Rejection | undefined };

export function newSave<State, Action, Event>(mode: Mode<State, Action, Event>, seed: number): Save {
  const state = mode.start(seed);
  const now = new Date().toISOString();
  return {
    madeBy: VERSION,
    content: mode.pack.hash,
    scenario: mode.scenario,
    seed,
    openingHash: mode.fingerprint(state),
    steps: [],
    startedAt: now,
    savedAt: now,
    state: mode.rules.serialize(state),
    turns: 0,
    chronicle: [],
    undoPoints: [],
    undosUsed: 0,
  };
}

/** All of a save but its two logs, which grow with the game. */
type Head = Omit<Save, "steps" | "chronicle">;

/** A game being played. An action only appends to its logs, so it costs the same however long the game is. */
export class Game<State, Action extends Json, Event> {
  readonly mode: Mode<State, Action, Event>;
  readonly #steps: Log<Save["steps"][number]>;
  readonly #chronicle: Log<ChronicleEvent>;
  #state: State;
  #head: Head;
  #save: Save | undefined;

  constructor(mode: Mode<State, Action, Event>, { sources: _bundled, steps, chronicle, ...head }: Save) {
    this.mode = mode;
    this.#steps = new Log(steps);
    this.#chronicle = new Log(chronicle);
    this.#state = mode.restore(head.state);
    this.#head = { ...head, content: mode.pack.hash };
  }

  /** Changes in place as the game goes on. */
  get state(): State {
    return this.#state;
  }

  /** A snapshot that never changes. It is a new one after every action and undo. */
  get save(): Save {
    this.#save ??= { ...this.#head, steps: this.#steps.items, chronicle: this.#chronicle.items };
    return this.#save;
  }

  get undosLeft(): number {
    return Math.max(0, this.mode.undos - this.#head.undosUsed);
  }

  get undoRefusal(): string | undefined {
    if (this.undosLeft === 0) return "No undo is left in this level.";
    return this.#head.undoPoints.length === 0 ? "There is nothing to take back." : undefined;
  }

  play(action: Action): Played<Event> {
    const { mode } = this;
    const events: Event[] = [];
    const { undoPoints, state: before } = this.#head;
    const rejection = mode.rules.play(this.#state, action, (event) => events.push(event));
    if (rejection) return { events, rejection };

    const undoable = mode.undoable(action, events) && !mode.rules.outcome(this.#state);
    const undoPoint = { state: before, steps: this.#steps.length, chronicle: this.#chronicle.length };
    this.#steps.append({ action, hash: mode.fingerprint(this.#state) });
    for (const event of events) {
      const kept = mode.chronicle?.(event, this.#state);
      if (kept) this.#chronicle.append(kept);
    }
    this.#record({
      state: mode.rules.serialize(this.#state),
      undoPoints: undoable ? [...undoPoints, undoPoint].slice(-Math.min(MAX_UNDO_POINTS, mode.undos)) : [],
    });
    return { events, rejection };
  }

  /** Does nothing while there is an `undoRefusal`. */
  undo(): void {
    const { undoPoints, undosUsed } = this.#head;
    const point = undoPoints.at(-1);
    if (!point || this.undoRefusal) return;
    this.#state = this.mode.restore(point.state);
    this.#steps.truncate(point.steps);
    this.#chronicle.truncate(point.chronicle);
    this.#record({
      state: point.state,
      undoPoints: undoPoints.slice(0, -1),
      undosUsed: undosUsed + 1,
    });
  }

  #record(changes: Partial<Head>): void {
    const { rules } = this.mode;
    this.#save = undefined;
    this.#head = {
      ...this.#head,
      ...changes,
      turns: rules.turns(this.#state),
      outcome: rules.outcome(this.#state),
      savedAt: new Date().toISOString(),
    };
  }
}
