import { batch, type Signal, signal } from "@preact/signals";
import { Motion } from "./motion.ts";

/** One action as it was played. Both states are snapshots that never change. */
export interface Step<State, Action, Event> {
  readonly action: Action;
  readonly events: readonly Event[];
  readonly before: State;
  readonly after: State;
}

export type Animator<State, Action, Event> = (
  step: Step<State, Action, Event>,
  motion: Motion,
) => Promise<void> | void;

/** The animation queue. The game runs ahead; `state` catches up as each step has been shown. */
export class StepQueue<State, Action, Event> {
  readonly state: Signal<State>;
  readonly busy = signal(false);
  readonly #animators = new Set<Animator<State, Action, Event>>();
  readonly #queue: { show: (motion: Motion) => Promise<void>; motion: Motion }[] = [];
  readonly #waiting: (() => void)[] = [];
  readonly #speed: () => number;

  constructor(state: State, speed: () => number) {
    this.state = signal(state);
    this.#speed = speed;
  }

  animateWith(animator: Animator<State, Action, Event>): () => void {
    this.#animators.add(animator);
    return () => this.#animators.delete(animator);
  }

  animate(step: Step<State, Action, Event>, speed = this.#speed()): void {
    this.#enqueue(speed, async (motion) => {
      try {
        // The newest animator belongs to the innermost screen, whose part of the step comes first.
        for (const animator of [...this.#animators].reverse()) await animator(step, motion);
      } finally {
        this.#reach(step.after);
      }
    });
  }

  /** Lets the animators know of a step without taking any time over it. */
  skipTo(step: Step<State, Action, Event>): void {
    this.hurry();
    this.animate(step, Number.POSITIVE_INFINITY);
  }

  /** Shows a state that no action led to: after an undo, or on scrubbing a replay. */
  cutTo(state: State): void {
    this.hurry();
    this.#enqueue(Number.POSITIVE_INFINITY, async () => this.#reach(state));
  }

  /** Resolves once every step has been shown, even one that the screen takes by itself on seeing the last. */
  async shown(): Promise<void> {
    while (this.busy.peek()) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  hurry(): void {
    for (const { motion } of this.#queue) motion.hurry();
  }

  #reach(state: State): void {
    this.#queue.shift();
    batch(() => {
      this.state.value = state;
      this.busy.value = this.#queue.length > 0;
    });
    if (this.#queue.length === 0) for (const resolve of this.#waiting.splice(0)) resolve();
    this.#showNext();
  }

  #enqueue(speed: number, show: (motion: Motion) => Promise<void>): void {
    this.#queue.push({ show, motion: new Motion(speed) });
    this.busy.value = true;
    if (this.#queue.length === 1) this.#showNext();
  }

  #showNext(): void {
    const [next] = this.#queue;
    void next?.show(next.motion);
  }
}
