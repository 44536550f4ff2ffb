import { signal } from "@preact/signals";
import type { Point, Size } from "../../../core/grid.ts";
import { isolated, type Pen } from "../../art/pen.ts";

/** Where a board's tiles are in this frame. All measures are in the pen's units. */
export interface Layout extends Size {
  centreOf(tile: Point): Point;
  /** Enlarges words where tiles are small on screen. */
  readonly textScale: number;
}

/** Something that passes over a board, drawn as `progress` runs from 0 to 1. It may leave the pen in any state. */
export type Effect = (pen: Pen, progress: number, layout: Layout) => void;

/**
 * What is passing over one board. It lasts as long as the board does, so an effect can outlive its step.
 * A canvas whose `paint` calls `draw` gets a frame whenever an `AnimationPlayer` moves anything.
 */
export class Effects {
  /** How far the board is shaken from its place: translate the pen by it. */
  shake: Point = [0, 0];
  readonly playing = new Set<{ readonly effect: Effect; progress: number }>();
  readonly #changes = signal(0);

  /** Asks for a frame. Call it after changing the board's scene outside a tween. */
  redraw(): void {
    this.#changes.value = this.#changes.peek() + 1;
  }

  draw(pen: Pen, layout: Layout): void {
    void this.#changes.value;
    for (const { effect, progress } of this.playing) isolated(pen, () => effect(pen, progress, layout));
  }
}
