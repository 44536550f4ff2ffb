import type { Point } from "../../../core/grid.ts";
import { easeOut, partWay } from "../../art/easing.ts";
import { AnimationPlayer } from "../../kit/board/animation-player.ts";
import type { Piece, Scene } from "./scene.ts";

const STRIDE_MS = 95;

/** The scene of one step, and the movements that its pieces can make. */
export class BattleAnimation extends AnimationPlayer {
  readonly scene: Scene;

  constructor(scene: Scene, ...player: ConstructorParameters<typeof AnimationPlayer>) {
    super(...player);
    this.scene = scene;
  }

  piece(id: number): Piece | undefined {
    return this.scene.pieces.find((piece) => piece.id === id);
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
    if (this.calm) return;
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
