import type { Json } from "../core/json.ts";
import type { Rejection } from "../core/rules.ts";
import { VERSION } from "../core/version.ts";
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

/** A game being played. After every action and undo, `save` is a new snapshot of all of it. */
export class Game<State, Action extends Json, Event> {
  readonly mode: Mode<State, Action, Event>;
  #state: State;
  #save: Save;

  constructor(mode: Mode<State, Action, Event>, { sources: _bundled, ...save }: Save) {
    this.mode = mode;
    this.#state = mode.restore(save.state);
    this.#save = { ...save, content: mode.pack.hash };
  }

  /** Changes in place as the game goes on. */
  get state(): State {
    return this.#state;
  }

  get save(): Save {
    return this.#save;
  }

  get undosLeft(): number {
    return Math.max(0, this.mode.undos - this.#save.undosUsed);
  }

  get undoRefusal(): string | undefined {
    if (this.undosLeft === 0) return "No undo is left in this level.";
    return this.#save.undoPoints.length === 0 ? "There is nothing to take back." : undefined;
  }

  play(action: Action): Played<Event> {
    const { mode } = this;
    const events: Event[] = [];
    const { steps, chronicle, undoPoints, state: before } = this.#save;
    const rejection = mode.rules.play(this.#state, action, (event) => events.push(event));
    if (rejection) return { events, rejection };

    const state = mode.rules.serialize(this.#state);
    const entries = events.flatMap((event) => mode.chronicle?.(event, this.#state) ?? []);
    const undoable = mode.undoable(action, events) && !mode.rules.outcome(this.#state);
    const undoPoint = { state: before, steps: steps.length, chronicle: chronicle.length };
    this.#record({
      state,
      steps: [...steps, { action, hash: mode.fingerprint(this.#state) }],
      chronicle: entries.length > 0 ? [...chronicle, ...entries] : chronicle,
      undoPoints: undoable ? [...undoPoints, undoPoint].slice(-Math.min(MAX_UNDO_POINTS, mode.undos)) : [],
    });
    return { events, rejection };
  }

  /** Does nothing while there is an `undoRefusal`. */
  undo(): void {
    const { steps, chronicle, undoPoints, undosUsed } = this.#save;
    const point = undoPoints.at(-1);
    if (!point || this.undoRefusal) return;
    this.#state = this.mode.restore(point.state);
    this.#record({
      state: point.state,
      steps: steps.slice(0, point.steps),
      chronicle: chronicle.slice(0, point.chronicle),
      undoPoints: undoPoints.slice(0, -1),
      undosUsed: undosUsed + 1,
    });
  }

  #record(changes: Partial<Save>): void {
    const { rules } = this.mode;
    this.#save = {
      ...this.#save,
      ...changes,
      turns: rules.turns(this.#state),
      outcome: rules.outcome(this.#state),
      savedAt: new Date().toISOString(),
    };
  }
}
