import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { easeOut, partWay } from "../../art/easing.ts";
import { drawIcon, drawText } from "../../art/lettering.ts";
import { linear, placed, radial, TURN } from "../../art/pen.ts";
import { circle, rounded, shape } from "../../art/shapes.ts";
import { centreOf, TILE } from "../field/view.ts";
import { apexOf } from "./arrows.ts";
import type { Easel } from "./easel.ts";

/** A passing effect, drawn over the board as `progress` runs from 0 to 1. Places are in tiles. */
export type Flourish = (easel: Easel, progress: number) => void;

function fading(progress: number, from = 0.7): number {
  return Math.min(1, (1 - progress) / (1 - from));
}

/** Words that pop out and drift up. `row` stacks several that rise from one tile. */
export function floatingText(tile: Point, text: string, colour: string, size: number, row: number): Flourish {
  return ({ pen, view, lettering }, progress) => {
    const [x, y] = centreOf(view, tile);
    const pop = 1 + Math.max(0, 0.18 - progress) * 3;
    pen.globalAlpha = fading(progress);
    placed(pen, [x, y - 30 + row * 27 - easeOut(progress) * 34], pop * lettering, () =>
      drawText(pen, text, [0, 0], size, { colour, edge: 6 }),
    );
  };
}

export function sparks(tile: Point, colour: string, reach: number): Flourish {
  return ({ pen, view }, progress) =>
    placed(pen, centreOf(view, tile), 1, () => {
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

export function smoke(tile: Point, colour: string): Flourish {
  return ({ pen, view }, progress) => {
    const [x, y] = centreOf(view, tile);
    pen.globalAlpha = (1 - progress) * 0.8;
    for (let puff = 0; puff < 7; puff++) {
      const [angle, far] = [(puff / 7) * TURN, 10 + easeOut(progress) * 26];
      const at: Point = [x + Math.cos(angle) * far, y + 8 + Math.sin(angle) * far * 0.55 - progress * 18];
      circle(pen, at, 7 + (puff % 3) * 2 + progress * 7, { fill: colour });
    }
  };
}

export function shockwave(tile: Point, colour: string): Flourish {
  return ({ pen, view }, progress) => {
    const [centre, radius] = [centreOf(view, tile), 12 + easeOut(progress) * 46];
    pen.globalAlpha = fading(progress, 0.3);
    const fill = radial(pen, centre, 0, radius, "#FFFFFFE0", `${colour}C0`, `${colour}20`);
    circle(pen, centre, radius, { fill, stroke: colour, width: 5 * (1 - progress) + 0.1 });
  };
}

export function slash(tile: Point): Flourish {
  return ({ pen, view }, progress) =>
    placed(pen, centreOf(view, tile), 0.8 + progress * 0.4, () => {
      pen.globalAlpha = fading(progress, 0.4);
      pen.rotate(progress * 0.7 - 0.3);
      shape(pen, "M-30 -36Q30 -24 32 32Q10 -10 -30 -36", { fill: "#FFFFFF" });
    });
}

/** An arrow, or a glowing bolt when it has a `glow`. */
export function missile(from: Point, to: Point, glow?: string): Flourish {
  return ({ pen, view }, progress) => {
    const [start, end] = [centreOf(view, from), centreOf(view, to)];
    const apex = apexOf(start, end);
    const legs = (share: number) => [partWay(start, apex, share), partWay(apex, end, share)] as const;
    const [behind, ahead] = legs(progress);
    if (glow) {
      for (const lag of [4, 3, 2, 1, 0]) {
        const share = Math.max(0, progress - lag * 0.045);
        const at = partWay(...legs(share), share);
        circle(pen, at, 20 - lag * 3, {
          fill: radial(pen, at, 0, 20 - lag * 3, "#FFFFFF", glow, `${glow}00`),
        });
      }
      return;
    }
    placed(pen, partWay(behind, ahead, progress), 1, () => {
      pen.rotate(Math.atan2(ahead[1] - behind[1], ahead[0] - behind[0]));
      const arrow = "M-22 0H12M6 -4L15 0L6 4M-25 -4L-19 0L-25 4";
      shape(pen, arrow, { stroke: PALETTE.ink, width: 6 });
      shape(pen, arrow, { stroke: PALETTE.preview, width: 2.5 });
    });
  };
}

/** A spell's sign, coming down on its target. */
export function fallingSign(tile: Point, icon: string, colour: string): Flourish {
  return ({ pen, view }, progress) => {
    const [x, y] = centreOf(view, tile);
    const at: Point = [x, y - (1 - progress ** 2) * 110];
    pen.globalAlpha = Math.min(1, progress * 4);
    circle(pen, at, 46, { fill: radial(pen, at, 0, 46, `${colour}D0`, `${colour}00`) });
    drawIcon(pen, icon, at, 54, { light: "#FFFFFF", dark: colour });
  };
}

/** A band of words across the middle of the board. */
export function proclamation(title: string, caption: string, colour: string): Flourish {
  return ({ pen, view }, progress) => {
    const [width, middle] = [view.width * TILE, (view.height * TILE) / 2];
    const band = (ink: string) =>
      linear(pen, [0, 0], [width, 0], `${ink}00`, `${ink}E8`, `${ink}E8`, `${ink}00`);
    const slide = (1 - easeOut(Math.min(1, progress * 4))) * 60;
    pen.globalAlpha = Math.min(progress * 8, fading(progress, 0.8));
    rounded(pen, [0, middle - 52, width, 104], 0, { fill: band(PALETTE.ink) });
    shape(pen, `M0 ${middle - 52}H${width}M0 ${middle + 52}H${width}`, { stroke: band(colour) });
    drawText(pen, title, [width / 2 - slide, middle - (caption ? 12 : 0)], 46, { colour, display: true });
    drawText(pen, caption, [width / 2 + slide, middle + 28], 20);
  };
}
