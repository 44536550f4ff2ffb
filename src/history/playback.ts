import type { ChronicleEvent } from "../campaign/chronicle/events.ts";
import { required } from "../core/required.ts";
import type { Mode } from "./mode.ts";
import type { Replay } from "./replay.ts";

/** Scrubbing replays at most this many actions. */
const CHECKPOINT_GAP = 25;

/** Every position of a replay's first `length` actions, for stepping and scrubbing. */
export class Playback<State, Action, Event> {
  readonly actions: readonly Action[];
  readonly #mode: Mode<State, Action, Event>;
  readonly #checkpoints: State[] = [];
  readonly #chronicle: ChronicleEvent[] = [];
  /** The chronicle's length at each position. */
  readonly #chronicled = [0];

  constructor(mode: Mode<State, Action, Event>, replay: Replay, length: number) {
    const { rules } = mode;
    this.#mode = mode;
    this.actions = replay.steps.slice(0, length).map(({ action }) => rules.parseAction(action));
    const state = mode.start(replay.seed);
    this.#checkpoints.push(rules.clone(state));
    for (const [index, action] of this.actions.entries()) {
      const events: Event[] = [];
      const position = index + 1;
      rules.play(state, action, (event) => events.push(event));
      this.#chronicle.push(...events.flatMap((event) => mode.chronicle?.(event, state) ?? []));
      this.#chronicled.push(this.#chronicle.length);
      if (position % CHECKPOINT_GAP === 0) this.#checkpoints.push(rules.clone(state));
    }
  }

  /** A fresh copy of the state after that many actions. */
  stateAt(position: number): State {
    const { rules } = this.#mode;
    const checkpoint = Math.floor(position / CHECKPOINT_GAP);
    const state = rules.clone(required(this.#checkpoints[checkpoint], "checkpoint"));
    for (const action of this.actions.slice(checkpoint * CHECKPOINT_GAP, position)) rules.play(state, action);
    return state;
  }

  chronicleAt(position: number): ChronicleEvent[] {
    return this.#chronicle.slice(0, this.#chronicled[position]);
  }
}
