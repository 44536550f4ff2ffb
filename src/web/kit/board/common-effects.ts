import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { easeOut, fading, overshoot } from "../../art/easing.ts";
import { drawText } from "../../art/lettering.ts";
import { linear, placed } from "../../art/pen.ts";
import { circle, rounded, shape } from "../../art/shapes.ts";
import type { Effect } from "./effects.ts";

/** Words that spring from a tile and drift up. `row` stacks several that rise from one tile. */
export function floatingText(tile: Point, text: string, colour: string, size: number, row = 0): Effect {
  return (pen, progress, { centreOf, textScale }) => {
    const [x, y] = centreOf(tile);
    const scale = textScale * overshoot(Math.min(1, 0.2 + progress * 4));
    pen.globalAlpha = fading(progress, 0.7);
    placed(pen, [x, y - 26 + row * 27 - easeOut(progress) * 34], scale, () =>
      drawText(pen, text, [0, 0], size, { colour, edge: 2 + size / 6 }),
    );
  };
}

/** A ring that swells from a tile to `radius`, in the pen's units, and fades. `colour` is `#RRGGBB`. */
export function ring(tile: Point, colour: string, radius: number): Effect {
  return (pen, progress, { centreOf }) => {
    pen.globalAlpha = fading(progress, 0.2);
    circle(pen, centreOf(tile), radius * (0.25 + 0.75 * easeOut(progress)), {
      fill: `${colour}48`,
      stroke: colour,
      width: 1 + (radius / 9) * (1 - progress),
    });
  };
}

/** A band of words across the board, `down` of the way from its top. */
export function banner(title: string, colour: string, { caption = "", down = 0.5 } = {}): Effect {
  return (pen, progress, { width, height, textScale }) => {
    // The words need this much room, however narrow the board is.
    const scale = Math.min(textScale, width / 560);
    const [side, edge] = [width / scale / 2, caption ? 52 : 44];
    const slide = (1 - easeOut(Math.min(1, progress * 4))) * 60;
    const band = (ink: string) =>
      linear(pen, [-side, 0], [side, 0], `${ink}00`, `${ink}E8`, `${ink}E8`, `${ink}00`);
    pen.globalAlpha = Math.min(progress * 8, fading(progress, 0.8));
    placed(pen, [width / 2, height * down], scale, () => {
      rounded(pen, [-side, -edge, 2 * side, 2 * edge], 0, { fill: band(PALETTE.ink) });
      shape(pen, `M${-side} ${-edge}H${side}M${-side} ${edge}H${side}`, { stroke: band(colour) });
      drawText(pen, title, [-slide, caption ? -12 : 0], 46, { colour, edge: 8, display: true });
      drawText(pen, caption, [slide, 28], 20);
    });
  };
}
