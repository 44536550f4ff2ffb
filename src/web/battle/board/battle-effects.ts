import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { easeOut, fading, partWay } from "../../art/easing.ts";
import { drawIcon } from "../../art/lettering.ts";
import { placed, radial, TURN, turned } from "../../art/pen.ts";
import { circle, halo, shape } from "../../art/shapes.ts";
import type { Effect } from "../../kit/board/effects.ts";
import { apexOf } from "./arrows.ts";

export function sparks(tile: Point, colour: string, reach: number): Effect {
  return (pen, progress, { centreOf }) =>
    placed(pen, centreOf(tile), 1, () => {
      for (let spark = 0; spark < 11; spark++) {
        const far = reach * (0.6 + ((spark * 7) % 5) / 10) * easeOut(progress);
        pen.rotate(TURN / 11);
        shape(pen, `M${far * (0.5 + progress / 2)} 0H${far + 4}`, {
          stroke: colour,
          width: 5.5 * (1 - progress) + 0.1,
        });
      }
    });
}

export function smoke(tile: Point, colour: string): Effect {
  return (pen, progress, { centreOf }) => {
    const [x, y] = centreOf(tile);
    pen.globalAlpha = (1 - progress) * 0.8;
    for (let puff = 0; puff < 7; puff++) {
      const [angle, far] = [(puff / 7) * TURN, 10 + easeOut(progress) * 26];
      const at: Point = [x + Math.cos(angle) * far, y + 8 + Math.sin(angle) * far * 0.55 - progress * 18];
      circle(pen, at, 7 + (puff % 3) * 2 + progress * 7, { fill: colour });
    }
  };
}

export function shockwave(tile: Point, colour: string): Effect {
  return (pen, progress, { centreOf }) => {
    const [centre, radius] = [centreOf(tile), 12 + easeOut(progress) * 46];
    pen.globalAlpha = fading(progress, 0.3);
    const fill = radial(pen, centre, 0, radius, "#FFFFFFE0", `${colour}C0`, `${colour}20`);
    circle(pen, centre, radius, { fill, stroke: colour, width: 5 * (1 - progress) + 0.1 });
  };
}

export function slash(tile: Point): Effect {
  return (pen, progress, { centreOf }) =>
    placed(pen, centreOf(tile), 0.8 + progress * 0.4, () => {
      pen.globalAlpha = fading(progress, 0.4);
      pen.rotate(progress * 0.7 - 0.3);
      shape(pen, "M-30 -36Q30 -24 32 32Q10 -10 -30 -36", { fill: "#FFFFFF" });
    });
}

/** An arrow, or a glowing bolt when it has a `glow`. */
export function missile(from: Point, to: Point, glow?: string): Effect {
  return (pen, progress, { centreOf }) => {
    const [start, end] = [centreOf(from), centreOf(to)];
    const apex = apexOf(start, end);
    const legs = (share: number) => [partWay(start, apex, share), partWay(apex, end, share)] as const;
    const [behind, ahead] = legs(progress);
    if (glow) {
      for (const lag of [4, 3, 2, 1, 0]) {
        const share = Math.max(0, progress - lag * 0.045);
        const at = partWay(...legs(share), share);
        halo(pen, at, 0, 20 - lag * 3, "#FFFFFF", glow, `${glow}00`);
      }
      return;
    }
    turned(
      pen,
      partWay(behind, ahead, progress),
      Math.atan2(ahead[1] - behind[1], ahead[0] - behind[0]),
      () => {
        const arrow = "M-22 0H12M6 -4L15 0L6 4M-25 -4L-19 0L-25 4";
        shape(pen, arrow, { stroke: PALETTE.ink, width: 6 });
        shape(pen, arrow, { stroke: PALETTE.preview, width: 2.5 });
      },
    );
  };
}

/** A spell's sign, coming down on its target. */
export function fallingSign(tile: Point, icon: string, colour: string): Effect {
  return (pen, progress, { centreOf }) => {
    const [x, y] = centreOf(tile);
    const at: Point = [x, y - (1 - progress ** 2) * 110];
    pen.globalAlpha = Math.min(1, progress * 4);
    halo(pen, at, 0, 46, `${colour}D0`, `${colour}00`);
    drawIcon(pen, icon, at, 54, { light: "#FFFFFF", dark: colour });
  };
}
