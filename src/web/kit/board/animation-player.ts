import type { Point } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import type { App } from "../../app/context.ts";
import type { Sound } from "../../app/sounds.ts";
import { quiver } from "../../art/easing.ts";
import type { Motion } from "../../play/motion.ts";
import { floatingText } from "./common-effects.ts";
import type { Effect, Effects } from "./effects.ts";

/** Words that rise from one tile within this time of each other are stacked. */
const STACKING_MS = 600;

/** One part of a passage in which several things overlap. */
export interface Cue {
  readonly delay?: number;
  readonly lasts: number;
  begin?(): void;
  frame?(progress: number): void;
  end?(): void;
}

/**
 * Animates one step on a board. Times are in milliseconds. What is awaited holds the game up, and what is not
 * plays on over the next state. When the player hurries, all of it ends at once. A board may extend it with its scene.
 *
 *     const effects = useMemo(() => new Effects(), []);
 *     useAnimator(controller, (step, motion) => animate(new AnimationPlayer(effects, motion, app), step));
 *     useCanvas(canvas, {
 *       prepare: ({ density }) => new Sprites(density),
 *       paint: (frame, sprites) => {
 *         drawScene(frame, sprites, scene);
 *         effects.draw(frame.pen, layout);
 *       },
 *     });
 */
export class AnimationPlayer {
  /** Divides the time of tweens, on top of the player's own setting. Effects keep theirs. */
  pace = 1;
  readonly #effects: Effects;
  readonly #motion: Motion;
  readonly #app: Pick<App, "calm" | "sound">;
  readonly #lastWords = new Map<string, { row: number; time: number }>();

  constructor(effects: Effects, motion: Motion, app: Pick<App, "calm" | "sound">) {
    this.#effects = effects;
    this.#motion = motion;
    this.#app = app;
  }

  /** Whether movement that tells nothing should be left out. */
  get calm(): boolean {
    return this.#app.calm.peek();
  }

  /** Has `frame` change the scene, and redraws. The last call is always with 1. With no `frame` it is a pause. */
  tween(lasts: number, frame?: (progress: number) => void): Promise<void> {
    return this.#motion.tween(lasts / this.pace, (progress) => {
      frame?.(progress);
      // The scene may have been changed just before a pause.
      this.#effects.redraw();
    });
  }

  /** Plays cues side by side on one clock. Each begins and ends once, however few frames there are. */
  together(cues: readonly Cue[]): Promise<void> {
    const total = cues.reduce((longest, { delay = 0, lasts }) => Math.max(longest, delay + lasts), 0);
    const [waiting, unfinished] = [new Set(cues), new Set(cues)];
    return this.tween(total, (elapsed) => {
      for (const cue of unfinished) {
        const progress = elapsed === 1 ? 1 : (elapsed * total - (cue.delay ?? 0)) / cue.lasts;
        if (!(progress >= 0)) continue;
        if (waiting.delete(cue)) cue.begin?.();
        cue.frame?.(clamp(progress, 0, 1));
        if (progress >= 1 && unfinished.delete(cue)) cue.end?.();
      }
    });
  }

  /** Draws an effect over the board. Await it, or `void` it to let it pass by itself. */
  play(lasts: number, effect: Effect): Promise<void> {
    const playing = { effect, progress: 0 };
    this.#effects.playing.add(playing);
    return this.#motion.tween(lasts, (progress) => {
      playing.progress = progress;
      if (progress === 1) this.#effects.playing.delete(playing);
      this.#effects.redraw();
    });
  }

  /** An effect that tells nothing: it holds nothing up, and a calm page goes without it. */
  decorate(lasts: number, effect: Effect): void {
    if (!this.calm) void this.play(lasts, effect);
  }

  /** Floats a number or a few words up from a tile, under any that have just left it. */
  say(tile: Point, text: string, colour: string, size = 19): void {
    const [last, time] = [this.#lastWords.get(`${tile}`), performance.now()];
    const row = last && time - last.time < STACKING_MS ? last.row + 1 : 0;
    this.#lastWords.set(`${tile}`, { row, time });
    void this.play(950, floatingText(tile, text, colour, size, row));
  }

  /** `strength` is in the pen's units. */
  shake(strength: number): void {
    if (this.calm) return;
    void this.tween(320, (progress) => {
      this.#effects.shake = [quiver(progress) * strength * 0.6, quiver(progress) * strength];
    });
  }

  /** A hurried step is silent, or all its sounds would come at once. */
  sound(sound: Sound): void {
    if (!this.#motion.instant) this.#app.sound(sound);
  }
}
