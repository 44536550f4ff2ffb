import type { Size } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import type { App } from "../../app/context.ts";
import type { Sound } from "../../app/sounds.ts";
import { quiver } from "../../art/easing.ts";
import type { Motion } from "../../play/motion.ts";
import type { Look } from "../art/look.ts";
import type { Effect, Scene } from "./scene.ts";

/** One part of a passage in which several things overlap. Times are in milliseconds. */
export interface Cue {
  readonly delay?: number;
  readonly lasts: number;
  begin?(): void;
  frame?(progress: number): void;
  end?(): void;
}

/** The means of animating one step. */
export class Show {
  /** Divides every duration, on top of the player's own setting. */
  pace = 1;
  readonly scene: Scene;
  readonly look: Look;
  readonly board: Size;
  readonly #motion: Motion;
  readonly #app: App;

  constructor(scene: Scene, look: Look, motion: Motion, app: App) {
    this.scene = scene;
    this.look = look;
    this.board = scene.destination.setup.level;
    this.#motion = motion;
    this.#app = app;
  }

  tween(lasts: number, frame?: (progress: number) => void): Promise<void> {
    return this.#motion.tween(lasts / this.pace, (progress) => {
      frame?.(progress);
      this.scene.changed();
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

  /** Starts an effect, which nothing waits for. */
  effect(draw: Effect, lasts: number): void {
    const effect = { draw, progress: 0 };
    this.scene.effects.add(effect);
    void this.#motion.tween(lasts, (progress) => {
      effect.progress = progress;
      if (progress === 1) this.scene.effects.delete(effect);
      this.scene.changed();
    });
  }

  /** An effect that tells nothing, and that reduced motion leaves out. */
  flourish(draw: Effect, lasts = 620): void {
    if (!this.#app.calm.peek()) this.effect(draw, lasts);
  }

  shake(strength: number): void {
    if (this.#app.calm.peek()) return;
    void this.tween(320, (progress) => {
      this.scene.jolt = [quiver(progress) * strength * 0.6, quiver(progress) * strength];
    });
  }

  sound(sound: Sound): void {
    if (!this.#motion.instant) this.#app.sound(sound);
  }
}
