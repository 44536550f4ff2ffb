import type { Point } from "../../../core/grid.ts";
import type { Travel } from "../../../puzzle/events.ts";
import { arch, partWay } from "../../art/easing.ts";
import type { Cue } from "../../kit/board/animation-player.ts";
import type { BoardPlayer } from "./board-player.ts";
import type { Piece } from "./scene.ts";

/** From rest, a drop of n cells takes this times the root of n, as under gravity. */
const DROP_MS = 165;
const SLIDE_MS = 80;
const BOUNCE_MS = 150;
const LONGEST_MS = 1100;

function cellsEntered({ from, to }: Travel): string[] {
  return Array.from({ length: to[1] - from[1] }, (_, step) => [to[0], from[1] + step + 1].join());
}

function landing(piece: Piece, [x, y]: Point, delay: number, drop: number): Cue {
  const force = Math.min(1, 0.45 + drop * 0.15);
  return {
    delay,
    lasts: BOUNCE_MS,
    frame(progress) {
      piece.falling = false;
      piece.squash = force * 0.2 * arch(Math.min(1, progress * 2.2));
      piece.at = [x, y - force * 0.09 * arch(Math.max(0, (progress - 0.3) / 0.7))];
    },
  };
}

/**
 * The rules drop and slide tiles one batch after another. On screen each tile sets off as soon as it has
 * arrived and the tile in its way has left, so that a board refills in one stream.
 */
export function animateFalls(player: BoardPlayer, batches: readonly (readonly Travel[])[]): Promise<void> {
  const { scene } = player;
  const legs: (Cue & { delay: number })[] = [];
  const leftAt = new Map<string, number>();
  const arrivals = new Map<Piece, { time: number; at: Point; drop: number }>();
  for (const [batch, travels] of batches.entries()) {
    for (const travel of travels) {
      const { from, to, cell } = travel;
      const piece = (from[1] >= 0 && scene.lift(from)) || scene.add(from, cell);
      const drop = to[1] - from[1];
      const delay = Math.max(
        arrivals.get(piece)?.time ?? 0,
        ...cellsEntered(travel).map((key) => leftAt.get(key) ?? 0),
      );
      const lasts = batch === 0 ? DROP_MS * Math.sqrt(drop) : SLIDE_MS * drop ** 0.7;
      piece.falling = true;
      scene.assign(to, piece);
      leftAt.set(from.join(), delay);
      arrivals.set(piece, { time: delay + lasts, at: to, drop });
      legs.push({
        delay,
        lasts,
        frame(progress) {
          piece.at = partWay(from, to, batch === 0 ? progress ** 2 : progress);
          piece.squash = -0.06 * progress;
        },
      });
    }
  }
  const hurry = Math.max(1, ...[...arrivals.values()].map(({ time }) => time / LONGEST_MS));
  return player.together([
    ...legs.map((leg) => ({ ...leg, delay: leg.delay / hurry, lasts: leg.lasts / hurry })),
    ...[...arrivals].map(([piece, { time, at, drop }]) => landing(piece, at, time / hurry, drop)),
  ]);
}
