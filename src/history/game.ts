import type { ChronicleEvent } from "../campaign/chronicle/events.ts";
import type { Json } from "../core/json.ts";
import { remembered } from "../core/remembered.ts";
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

/** An action that has been played, but is not yet in the save. */
export interface Draft<State, Event> extends Played<Event> {
  readonly state: State;
  /** What the save gains by it. A rejected action has none. */
  readonly entry?: {
    readonly step: Save["steps"][number];
    readonly chronicle: readonly ChronicleEvent[];
    readonly serialized: Save["state"];
  };
}

/** All of a save but its two logs, which grow with the game. */
type Head = Omit<Save, "steps" | "chronicle">;

/** A game being played. An action only appends to its logs, so it costs the same however long the game is. */
export class Game<State, Action extends Json, Event> {
  readonly mode: Mode<State, Action, Event>;
  readonly #steps: Log<Save["steps"][number]>;
  readonly #chronicle: Log<ChronicleEvent>;
  /** By the action, as JSON. */
  readonly #prepared = new Map<string, Draft<State, Event>>();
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

  /** Any action may change it in place, or replace it. */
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

  /** Plays an action on a copy, so that `play` has only to enter it if it is the next. The game stays as it is. */
  prepare(action: Action): Draft<State, Event> {
    const clone = () => this.mode.rules.clone(this.#state);
    return remembered(this.#prepared, JSON.stringify(action), () => this.#draft(clone(), action));
  }

  play(action: Action): Played<Event> {
    const { mode } = this;
    const { state, events, rejection, entry } =
      this.#prepared.get(JSON.stringify(action)) ?? this.#draft(this.#state, action);
    if (!entry) return { events, rejection };

    const { undoPoints, state: before } = this.#head;
    const undoable = mode.undoable(action, events) && !mode.rules.outcome(state);
    const undoPoint = { state: before, steps: this.#steps.length, chronicle: this.#chronicle.length };
    this.#state = state;
    this.#steps.append(entry.step);
    for (const event of entry.chronicle) this.#chronicle.append(event);
    this.#record({
      state: entry.serialized,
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

  #draft(state: State, action: Action): Draft<State, Event> {
    const { mode } = this;
    const events: Event[] = [];
    const rejection = mode.rules.play(state, action, (event) => events.push(event));
    if (rejection) return { state, events, rejection };
    const entry = {
      step: { action, hash: mode.fingerprint(state) },
      chronicle: events.flatMap((event) => mode.chronicle?.(event, state) ?? []),
      serialized: mode.rules.serialize(state),
    };
    return { state, events, rejection, entry };
  }

  #record(changes: Partial<Head>): void {
    const { rules } = this.mode;
    this.#save = undefined;
    this.#prepared.clear();
    this.#head = {
      ...this.#head,
      ...changes,
      turns: rules.turns(this.#state),
      outcome: rules.outcome(this.#state),
      savedAt: new Date().toISOString(),
    };
  }
}
