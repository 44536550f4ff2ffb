import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import type { Placed, Travel } from "../../../puzzle/events.ts";
import { arch, easeInOut, overshoot, partWay, quiver } from "../../art/easing.ts";
import type { Cue } from "../../kit/board/animation-player.ts";
import { ring } from "../../kit/board/common-effects.ts";
import { colourOf } from "../art/cell.ts";
import { TILE } from "../art/tile.ts";
import type { BoardPlayer } from "./board-player.ts";
import { DEBRIS_MS, spores, thread } from "./effects.ts";
import type { Piece } from "./scene.ts";

const HEAVE_MS = 170;
const LEAP_MS = 320;
const ALL_BIRTHS_WITHIN_MS = 360;

function posed(piece: Piece | undefined, lasts: number, pose: (progress: number) => Partial<Piece>): Cue[] {
  return piece ? [{ lasts, frame: (progress) => Object.assign(piece, pose(progress)) }] : [];
}

/** Each parent heaves, and a bud leaps from it and swallows the gem that it lands on. */
export function animateSpread(player: BoardPlayer, births: readonly Travel[]): Promise<void> {
  const { scene } = player;
  const stagger = Math.min(70, ALL_BIRTHS_WITHIN_MS / births.length);
  player.sound("spread");
  return player.together(
    births.flatMap(({ from, to, cell }, order): Cue[] => {
      const [prey, bud, colour] = [scene.pieceAt(to), scene.add(from, cell), colourOf(cell, player.look)];
      bud.scale = 0;
      const leap: Cue = {
        delay: HEAVE_MS + order * stagger,
        lasts: LEAP_MS,
        begin: () => player.decorate(LEAP_MS * 1.5, thread(from, to, colour)),
        frame(progress) {
          const [x, y] = partWay(from, to, easeInOut(progress));
          bud.at = [x, y - 0.22 * arch(progress)];
          bud.scale = 0.3 + 0.7 * overshoot(progress);
          if (prey) prey.scale = 1 - progress ** 3;
        },
        end() {
          scene.pieces.delete(bud);
          scene.put(to, cell);
          player.decorate(800, spores(to, colour));
        },
      };
      return [
        ...posed(scene.pieceAt(from), HEAVE_MS * 2, (progress) => ({ squash: 0.22 * arch(progress) })),
        leap,
      ];
    }),
  );
}

export function animateHeldBack(player: BoardPlayer, spreaders: readonly Point[]): Promise<void> {
  player.callOut("Spread held back", PALETTE.good, 1300);
  return player.together(
    spreaders.flatMap((at) => {
      player.decorate(DEBRIS_MS, ring(at, PALETTE.grace, 0.7 * TILE));
      return posed(player.scene.pieceAt(at), 420, (progress) => ({
        at: [at[0] + 0.07 * quiver(progress), at[1]],
        scale: 1 - 0.22 * arch(progress),
      }));
    }),
  );
}

/** Spreaders that have aged give a start. Those that are new, or newly another kind, give off spores too. */
export function animateChange(
  player: BoardPlayer,
  changed: readonly Placed[],
  reborn: boolean,
): Promise<void> {
  if (reborn) player.sound("spell");
  return player.together(
    changed.flatMap(({ at, cell }) => {
      player.scene.put(at, cell);
      if (reborn) player.decorate(DEBRIS_MS, spores(at, colourOf(cell, player.look)));
      return posed(player.scene.pieceAt(at), reborn ? 340 : 140, (progress) => ({
        scale: 1 + (reborn ? 0.4 : 0.14) * arch(progress),
      }));
    }),
  );
}
