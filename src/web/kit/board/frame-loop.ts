import { effect } from "@preact/signals";

/** Breathing and drifting are slow, and need fewer frames than movement does. */
const IDLE_FRAME_MS = 50;

/**
 * Calls `paint` at most once a frame, and only when it is asked to, when a signal that `paint` read has changed,
 * or a little after `paint` has returned true. A hidden page gets no frames, so the loop rests there.
 */
export class FrameLoop {
  readonly #paint: () => boolean;
  #frame: number | undefined;
  #idle: ReturnType<typeof setTimeout> | undefined;
  #unwatch: (() => void) | undefined;

  constructor(paint: () => boolean) {
    this.#paint = paint;
  }

  request(): void {
    this.#frame ??= requestAnimationFrame(() => this.paintNow());
  }

  paintNow(): void {
    this.stop();
    let painted = false;
    this.#unwatch = effect(() => {
      // Signals can change many times in one frame, so a change only asks for the next.
      if (painted) return this.request();
      painted = true;
      if (this.#paint()) this.#idle = setTimeout(() => this.request(), IDLE_FRAME_MS);
    });
  }

  stop(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    clearTimeout(this.#idle);
    this.#unwatch?.();
  }
}
