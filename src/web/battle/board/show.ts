import type { Point } from "../../../core/grid.ts";
import type { App } from "../../app/context.ts";
import type { Sound } from "../../app/sounds.ts";
import { easeOut, partWay } from "../../art/easing.ts";
import type { Motion } from "../../play/motion.ts";
import { type Flourish, floatingText } from "./flourishes.ts";
import type { Painter } from "./painter.ts";
import type { Piece, Scene } from "./scene.ts";

const STRIDE_MS = 95;

/** The means of animating one step: its scene, its clock, and the movements that pieces can make. */
export class Show {
  readonly scene: Scene;
  readonly #painter: Painter;
  readonly #motion: Motion;
  readonly #app: App;
  readonly #lastWords = new Map<string, { row: number; time: number }>();

  constructor(scene: Scene, painter: Painter, motion: Motion, app: App) {
    this.scene = scene;
    this.#painter = painter;
    this.#motion = motion;
    this.#app = app;
    painter.show(scene);
  }

  piece(id: number): Piece | undefined {
    return this.scene.pieces.find((piece) => piece.id === id);
  }

  sound(sound: Sound): void {
    if (!this.#motion.instant) this.#app.sound(sound);
  }

  tween(milliseconds: number, frame?: (progress: number) => void): Promise<void> {
    return this.#motion.tween(milliseconds, (progress) => {
      frame?.(progress);
      this.#painter.refresh();
    });
  }

  flourish(milliseconds: number, flourish: Flourish): Promise<void> {
    return this.#painter.flourish(this.#motion, milliseconds, flourish);
  }

  /** A flourish that holds nothing up, and that a calm page goes without. */
  garnish(milliseconds: number, flourish: Flourish): void {
    if (!this.#app.calm.value) void this.flourish(milliseconds, flourish);
  }

  say(at: Point, text: string, colour: string, size = 19): void {
    const [last, time] = [this.#lastWords.get(`${at}`), performance.now()];
    const row = last && time - last.time < 600 ? last.row + 1 : 0;
    this.#lastWords.set(`${at}`, { row, time });
    void this.flourish(950, floatingText(at, text, colour, size, row));
  }

  walk(piece: Piece, path: readonly Point[]): Promise<void> {
    const strides = path.length - 1;
    piece.gaze = path.at(-1) ?? piece.gaze;
    return this.tween(60 + strides * STRIDE_MS, (progress) => {
      const stride = Math.min(Math.floor(progress * strides), strides - 1);
      const share = progress * strides - stride;
      piece.at = partWay(path[stride] ?? piece.at, path[stride + 1] ?? piece.at, share);
      piece.lift = Math.sin(share * Math.PI) * 9;
    });
  }

  /** Darts part of the way to a tile. It has arrived when this ends, and springs back by itself. */
  async lunge(piece: Piece, from: Point, to: Point, share: number): Promise<void> {
    await this.tween(130, (progress) => {
      piece.at = partWay(from, to, share * progress * progress * (3.2 * progress - 2.2));
    });
    void this.tween(130, (progress) => {
      piece.at = partWay(from, to, share * (1 - easeOut(progress)));
    });
  }

  flinch(piece: Piece): void {
    if (this.#app.calm.value) return;
    void this.tween(240, (progress) => {
      piece.flash = 1 - progress;
      piece.tilt = Math.sin(progress * Math.PI * 3) * 0.16 * (1 - progress);
    });
  }

  async remove(piece: Piece, milliseconds: number, frame: (progress: number) => void): Promise<void> {
    await this.tween(milliseconds, (progress) => {
      piece.opacity = 1 - progress ** 2;
      frame(progress);
    });
    this.scene.pieces = this.scene.pieces.filter((other) => other !== piece);
  }
}
