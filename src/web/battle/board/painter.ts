import { isolated, penFor } from "../../art/pen.ts";
import type { Motion } from "../../play/motion.ts";
import { TILE } from "../field/view.ts";
import { drawBoard } from "./draw-board.ts";
import type { Easel } from "./easel.ts";
import type { Flourish } from "./flourishes.ts";
import { type Guidance, NO_GUIDANCE } from "./guidance.ts";
import type { Scene } from "./scene.ts";

/** How far the canvas reaches past the board, in tiles, for tall figures and high arcs. */
export const OVERHANG = 0.75;

type Kit = Omit<Easel, "pen" | "time">;

/** Keeps the board's canvas up to date, drawing at most once a frame and only when asked. */
export class Painter {
  #canvas: HTMLCanvasElement | undefined;
  #kit: Kit | undefined;
  #scene: Scene | undefined;
  #guidance = NO_GUIDANCE;
  #time = 0;
  #due = false;
  readonly #flourishes = new Map<Flourish, number>();

  mount(canvas: HTMLCanvasElement, kit: Kit): void {
    this.#canvas = canvas;
    this.#kit = kit;
    this.#draw();
  }

  show(scene: Scene, guidance: Guidance = NO_GUIDANCE): void {
    this.#scene = scene;
    this.#guidance = guidance;
    this.refresh();
  }

  /** Moves idle animation on to `time`, in seconds. */
  idle(time: number): void {
    this.#time = time;
    this.refresh();
  }

  async flourish(motion: Motion, milliseconds: number, flourish: Flourish): Promise<void> {
    await motion.tween(milliseconds, (progress) => {
      if (progress < 1) this.#flourishes.set(flourish, progress);
      else this.#flourishes.delete(flourish);
      this.refresh();
    });
  }

  refresh(): void {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => {
      this.#due = false;
      this.#draw();
    });
  }

  #draw(): void {
    if (!this.#canvas || !this.#kit || !this.#scene) return;
    const { width, height } = this.#canvas;
    const pen = penFor(this.#canvas);
    const scale = width / (this.#kit.view.width + OVERHANG * 2) / TILE;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.scale(scale, scale);
    pen.translate(OVERHANG * TILE, OVERHANG * TILE);
    const easel = { ...this.#kit, pen, time: this.#time };
    drawBoard(easel, this.#scene, this.#guidance);
    for (const [flourish, progress] of this.#flourishes) isolated(pen, () => flourish(easel, progress));
  }
}
