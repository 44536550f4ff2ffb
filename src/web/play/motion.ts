/** Also ends when the tab is hidden, since the frame would then never come. */
function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      document.removeEventListener("visibilitychange", end);
      resolve();
    };
    document.addEventListener("visibilitychange", end);
    requestAnimationFrame(end);
  });
}

/** The clock of one step's animation. When the player hurries, everything on it ends at once. */
export class Motion {
  #speed: number;

  /** `speed` divides every duration; infinity is instant. */
  constructor(speed: number) {
    this.#speed = speed;
  }

  get instant(): boolean {
    return this.#speed === Number.POSITIVE_INFINITY;
  }

  hurry(): void {
    this.#speed = Number.POSITIVE_INFINITY;
  }

  /** Calls `frame` with progress from 0 to 1, once a frame. The last call is always with 1. */
  async tween(milliseconds: number, frame?: (progress: number) => void): Promise<void> {
    const started = performance.now();
    // A hidden tab gets no frames, and would hold up the game.
    while (!this.instant && !document.hidden) {
      const progress = ((performance.now() - started) * this.#speed) / milliseconds;
      if (!(progress < 1)) break;
      frame?.(progress);
      await nextFrame();
    }
    frame?.(1);
  }
}
