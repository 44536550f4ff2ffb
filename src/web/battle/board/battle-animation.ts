import type { BattleState } from "../../../battle/state.ts";
import { indexOf, manhattan, type Point } from "../../../core/grid.ts";
import { arch, easeOut, fading, partWay } from "../../art/easing.ts";
import { AnimationPlayer } from "../../kit/board/animation-player.ts";
import { AT_REST, type Piece, type Scene } from "./scene.ts";

const STRIDE_MS = 85;
/** How long a wave of creep, or of washing, takes from one tile to the next. */
const RIPPLE_MS = 70;

/** A step of length 1 from one place towards another. */
export function heading(from: Point, to: Point): Point {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

export interface Stage {
  readonly scene: Scene;
  /** The battle before the step. */
  readonly state: BattleState;
  readonly creepColour: string;
  /** Lights a trait up in the panels. */
  flash(id: number, trait: string): void;
}

/** The scene of one step, and the movements that its pieces can make. A calm page has only those that tell something. */
export class BattleAnimation extends AnimationPlayer {
  readonly stage: Stage;
  readonly scene: Scene;
  /** Where the latest blow came from, which throws its victims the other way. */
  origin: Point | undefined;
  readonly #unfinished: Promise<void>[] = [];

  constructor(stage: Stage, ...player: ConstructorParameters<typeof AnimationPlayer>) {
    super(...player);
    this.stage = stage;
    this.scene = stage.scene;
  }

  piece(id: number): Piece | undefined {
    return this.scene.pieces.find((piece) => piece.id === id);
  }

  /** Lets a movement go on beside what follows it. The step does not end before it has. */
  meanwhile(movement: Promise<void>): void {
    this.#unfinished.push(movement);
  }

  async finish(): Promise<void> {
    await Promise.all(this.#unfinished.splice(0));
  }

  walk(piece: Piece, path: readonly Point[]): Promise<void> {
    const strides = path.length - 1;
    const leaps = strides === 1 && manhattan(path[0] ?? piece.at, path[1] ?? piece.at) > 1;
    const hop = this.calm ? 0 : leaps ? 34 : piece.side === "banner" ? 3 : 9;
    piece.gaze = path.at(-1) ?? piece.gaze;
    return this.tween(leaps ? 220 : 60 + strides * STRIDE_MS, (progress) => {
      const stride = Math.min(Math.floor(progress * strides), strides - 1);
      const share = progress * strides - stride;
      piece.at = partWay(path[stride] ?? piece.at, path[stride + 1] ?? piece.at, share);
      piece.lift = arch(share) * hop;
    });
  }

  /** Draws back from where a blow will go. */
  windUp(piece: Piece, way: Point): Promise<void> {
    return this.tween(110, (progress) => {
      if (this.calm) return;
      piece.sway = partWay(AT_REST.sway, way, -0.16 * easeOut(progress));
      piece.squash = 0.1 * easeOut(progress);
    });
  }

  /** Darts `share` of a tile. It has arrived when this ends, hangs there as the blow lands, and springs back. */
  async lunge(piece: Piece, way: Point, share: number): Promise<void> {
    if (this.calm) return;
    const [from, to] = [piece.sway, partWay(AT_REST.sway, way, share)];
    await this.tween(55, (progress) => {
      piece.sway = partWay(from, to, progress * progress);
      piece.squash = -0.08 * progress;
    });
    void this.tween(230, (progress) => {
      const back = easeOut(Math.max(0, progress - 0.35) / 0.65);
      piece.sway = partWay(to, AT_REST.sway, back);
      piece.squash = -0.08 * (1 - back);
    });
  }

  /** All stands still for a moment as a blow lands, and then its victim reels. `force` runs from 0 to 1. */
  async reel(piece: Piece, way: Point, force: number, holds: boolean): Promise<void> {
    if (this.calm) return;
    piece.flash = 1;
    if (holds) await this.tween(35 + force * 65);
    const rooted = piece.side === "banner" || piece.duty === "nest";
    void this.tween(240, (progress) => {
      piece.flash = 1 - easeOut(progress);
      if (piece.health === 0) return;
      const thrown = arch(Math.sqrt(progress));
      piece.sway = partWay(AT_REST.sway, way, rooted ? 0 : thrown * (0.1 + force * 0.2));
      piece.squash = thrown * 0.12;
      piece.tilt = Math.sin(progress * Math.PI * 3) * 0.16 * (1 - progress);
    });
  }

  /** Takes a piece off the board, as `frame` has it go. */
  async remove(piece: Piece, milliseconds: number, frame: (progress: number) => void): Promise<void> {
    piece.health = 0;
    await this.tween(milliseconds, (progress) => {
      piece.opacity = fading(progress, 0.62);
      if (!this.calm) frame(progress);
    });
    this.scene.pieces = this.scene.pieces.filter((other) => other !== piece);
  }

  /** Grows the creep on some tiles, or washes it off, in a wave that starts at the lowest `distanceOf`. */
  ripple(
    tiles: readonly Point[],
    distanceOf: (tile: Point) => number,
    grows: boolean,
    reached: (tile: Point) => void,
  ): Promise<void> {
    const nearest = Math.min(...tiles.map(distanceOf));
    return this.together(
      tiles.map((tile) => ({
        delay: this.calm ? 0 : Math.min(5, distanceOf(tile) - nearest) * RIPPLE_MS,
        lasts: 280,
        begin: () => reached(tile),
        frame: (progress) => {
          // Under a fifth, a tile's creep does not show at all.
          const amount = grows ? 0.2 + 0.8 * progress : progress === 1 ? 0 : 1 - 0.8 * progress;
          this.scene.creep[indexOf(this.stage.state.board.map, tile)] = amount;
        },
      })),
    );
  }
}
