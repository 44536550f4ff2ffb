import type { Point, Size } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import type { App } from "../../app/context.ts";
import { AnimationPlayer } from "../../kit/board/animation-player.ts";
import { banner } from "../../kit/board/common-effects.ts";
import type { Motion } from "../../play/motion.ts";
import type { Look } from "../art/look.ts";
import type { Scene } from "./scene.ts";

/** Animates one step on the puzzle's board. */
export class BoardPlayer extends AnimationPlayer {
  readonly scene: Scene;
  readonly look: Look;
  readonly board: Size;

  constructor(scene: Scene, look: Look, motion: Motion, app: App) {
    super(scene.effects, motion, app);
    this.scene = scene;
    this.look = look;
    this.board = scene.setup.level;
  }

  /** Floats a gain up from a cell, clear of the board's edges. */
  gain([x, y]: Point, text: string, colour: string): void {
    this.say([clamp(x, 0.3, this.board.width - 1.3), Math.max(y, 0.7)], `+${text}`, colour, 36);
  }

  callOut(text: string, colour: string, lasts: number): void {
    void this.play(lasts, banner(text, colour, { down: 0.31 }));
  }
}
