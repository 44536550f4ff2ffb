import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import type { Placed, Travel } from "../../../puzzle/events.ts";
import { arch, easeInOut, overshoot, partWay, quiver } from "../../art/easing.ts";
import { colourOf } from "../art/cell.ts";
import { callout, ripple, spores, thread } from "./effects.ts";
import type { Piece } from "./scene.ts";
import type { Cue, Show } from "./show.ts";

const HEAVE_MS = 170;
const LEAP_MS = 320;
const ALL_BIRTHS_WITHIN_MS = 360;

function posed(piece: Piece | undefined, lasts: number, pose: (progress: number) => Partial<Piece>): Cue[] {
  return piece ? [{ lasts, frame: (progress) => Object.assign(piece, pose(progress)) }] : [];
}

/** Each parent heaves, and a bud leaps from it and swallows the gem that it lands on. */
export function animateSpread(show: Show, births: readonly Travel[]): Promise<void> {
  const { scene } = show;
  const stagger = Math.min(70, ALL_BIRTHS_WITHIN_MS / births.length);
  show.sound("spread");
  return show.together(
    births.flatMap(({ from, to, cell }, order): Cue[] => {
      const [prey, bud, colour] = [scene.pieceAt(to), scene.add(from, cell), colourOf(cell, show.look)];
      bud.scale = 0;
      const leap: Cue = {
        delay: HEAVE_MS + order * stagger,
        lasts: LEAP_MS,
        begin: () => show.flourish(thread(from, to, colour), LEAP_MS * 1.5),
        frame(progress) {
          const [x, y] = partWay(from, to, easeInOut(progress));
          bud.at = [x, y - 0.22 * arch(progress)];
          bud.scale = 0.3 + 0.7 * overshoot(progress);
          if (prey) prey.scale = 1 - progress ** 3;
        },
        end() {
          scene.pieces.delete(bud);
          scene.put(to, cell);
          show.flourish(spores(to, colour), 800);
        },
      };
      return [
        ...posed(scene.pieceAt(from), HEAVE_MS * 2, (progress) => ({ squash: 0.22 * arch(progress) })),
        leap,
      ];
    }),
  );
}

export function animateHeldBack(show: Show, spreaders: readonly Point[]): Promise<void> {
  show.effect(callout("Spread held back", PALETTE.good, show.board), 1300);
  return show.together(
    spreaders.flatMap((at) => {
      show.flourish(ripple(at, PALETTE.grace, 0.7));
      return posed(show.scene.pieceAt(at), 420, (progress) => ({
        at: [at[0] + 0.07 * quiver(progress), at[1]],
        scale: 1 - 0.22 * arch(progress),
      }));
    }),
  );
}

/** Spreaders that have aged give a start. Those that are new, or newly another kind, give off spores too. */
export function animateChange(show: Show, changed: readonly Placed[], reborn: boolean): Promise<void> {
  if (reborn) show.sound("spell");
  return show.together(
    changed.flatMap(({ at, cell }) => {
      show.scene.put(at, cell);
      if (reborn) show.flourish(spores(at, colourOf(cell, show.look)));
      return posed(show.scene.pieceAt(at), reborn ? 340 : 140, (progress) => ({
        scale: 1 + (reborn ? 0.4 : 0.14) * arch(progress),
      }));
    }),
  );
}
