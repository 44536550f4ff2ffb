import { clamp } from "../core/numbers.ts";
import type { Runs } from "./job.ts";

/** Long enough to dwarf the cost of posting it, short enough to keep progress and workers moving. */
const CHUNK_MILLISECONDS = 150;
const FASTEST_GROWTH = 16;

/** Deals out a job's runs in chunks, which grow or shrink to fit the speed at which they are played. */
export class Chunks {
  #next: number;
  readonly #end: number;
  #size = 1;

  constructor({ from, to }: Runs) {
    this.#next = from;
    this.#end = to;
  }

  /** Nothing once all runs have been dealt. */
  take(): Runs | undefined {
    const from = this.#next;
    this.#next = Math.min(this.#end, from + this.#size);
    return from < this.#next ? { from, to: this.#next } : undefined;
  }

  /** Says how long a chunk took. */
  took({ from, to }: Runs, milliseconds: number): void {
    const growth = clamp(CHUNK_MILLISECONDS / milliseconds, 0, FASTEST_GROWTH);
    this.#size = Math.ceil((to - from) * growth);
  }
}
