import type { Point, Size } from "../../../core/grid.ts";
import { ORTHOGONAL } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import type { Arrow } from "../../../puzzle/cell.ts";
import { lit } from "../../art/colour.ts";
import { easeOut, fading, partWay } from "../../art/easing.ts";
import { drawIcon } from "../../art/lettering.ts";
import { TURN } from "../../art/pen.ts";
import { circle, line, polygon } from "../../art/shapes.ts";
import type { Effect } from "../../kit/board/effects.ts";
import { centreOf } from "../art/frame.ts";
import { drawSparkle } from "../art/tile.ts";

/** How long shards and spores last. */
export const DEBRIS_MS = 620;

function thrown(count: number, reach: number) {
  return Array.from({ length: count }, (_, index) => {
    const [angle, far] = [((index + Math.random()) / count) * TURN, reach * (0.45 + Math.random() * 0.55)];
    return { across: Math.cos(angle) * far, down: Math.sin(angle) * far, size: 0.6 + Math.random() * 0.6 };
  });
}

/** Splinters that fly out, spin and drop. */
export function shards(at: Point, colour: string): Effect {
  const [x, y] = centreOf(at);
  const [splinters, bright] = [thrown(7, 84), lit(colour, 0.55)];
  return (pen, progress) => {
    for (const [index, { across, down, size }] of splinters.entries()) {
      const flown = easeOut(progress);
      const [left, top] = [x + across * flown, y + down * flown + 80 * progress ** 2];
      const [radius, spin] = [13 * size * fading(progress, 0.3), across + progress * 7];
      const corners = [0, 2.4, 3.8].map(
        (turn): Point => [left + Math.cos(spin + turn) * radius, top + Math.sin(spin + turn) * radius],
      );
      polygon(pen, corners, { fill: index % 3 ? colour : bright });
    }
  };
}

/** Glowing specks that drift out and up. */
export function spores(at: Point, colour: string): Effect {
  const [x, y] = centreOf(at);
  const [specks, bright] = [thrown(12, 78), lit(colour, 0.6)];
  return (pen, progress) => {
    for (const { across, down, size } of specks) {
      const where: Point = [x + across * easeOut(progress), y + down * easeOut(progress) - 26 * progress];
      const radius = 5 * size * fading(progress, 0.4);
      circle(pen, where, radius * 2.3, { fill: `${colour}48` });
      circle(pen, where, radius, { fill: bright });
    }
  };
}

/** An arrow's light, racing to the edges of the board. */
export function beam(at: Point, arrow: Arrow, board: Size): Effect {
  const from = centreOf(at);
  const ends = ORTHOGONAL.filter(([across]) => arrow !== (across ? "column" : "row")).map(
    ([across, down]): Point => [
      clamp(at[0] + across * board.width, -0.5, board.width - 0.5),
      clamp(at[1] + down * board.height, -0.5, board.height - 0.5),
    ],
  );
  return (pen, progress) => {
    const girth = fading(progress, 0.35);
    for (const end of ends) {
      const tip = partWay(from, centreOf(end), Math.min(1, progress * 2.4));
      line(pen, [from, tip], "#9CCBFF40", 62 * girth + 0.1);
      line(pen, [from, tip], "#CFE6FF99", 30 * girth + 0.1);
      line(pen, [from, tip], "#FFFFFF", 12 * girth + 0.1);
      drawSparkle(pen, tip, 46 * girth + 0.1);
    }
  };
}

/** A thread of light from one cell to another. */
export function thread(from: Point, to: Point, colour: string): Effect {
  return (pen, progress) => {
    const [start, end] = [centreOf(from), centreOf(to)];
    const points = [partWay(start, end, progress ** 3), partWay(start, end, easeOut(progress))];
    line(pen, points, `${colour}70`, 22);
    line(pen, points, lit(colour, 0.7), 7);
  };
}

/** A tool swung down on a cell. */
export function swing(at: Point, icon: string): Effect {
  const [x, y] = centreOf(at);
  return (pen, progress) => {
    const raised = 1 - progress ** 4;
    drawIcon(pen, icon, [x + 40 * raised, y - 60 * raised], 84 + 30 * raised, {
      light: "#FFFFFF",
      dark: "#9FAEC8",
      edge: 3,
      rotation: raised * 1.1 - 0.4,
    });
  };
}
