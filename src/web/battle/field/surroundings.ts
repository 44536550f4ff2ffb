import type { Point, Size } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import { chance, pick, pickWeighted, type Random } from "../../../core/random.ts";
import { mix } from "../../art/colour.ts";
import { isolated, linear, type Pen, radial } from "../../art/pen.ts";
import { type Box, rounded, shape } from "../../art/shapes.ts";
import type { Growth, Landscape } from "./landscapes.ts";
import { anywhere, beyondBoard } from "./scatter.ts";
import { TILE } from "./view.ts";

const SUNBEAMS = [
  { start: 0, width: 70 },
  { start: 0.18, width: 34 },
  { start: 0.33, width: 90 },
  { start: 0.6, width: 40 },
];

/** Crowds the land around the board, without ever hiding a tile. */
export function drawSurroundings(
  pen: Pen,
  board: Size,
  area: Box,
  landscape: Landscape,
  random: Random,
): void {
  const [left, top, width, height] = area;
  const standing: { foot: Point; tall: number; kinds: readonly Growth[] }[] = [];
  for (let row = top; row < top + height + 110; row += 30) {
    for (let column = left - 20; column < left + width + 40; column += 46) {
      const [x, y] = [column + anywhere(random, -20, 20), row + anywhere(random, -14, 14)];
      const room =
        y > 0 && y < board.height * TILE
          ? beyondBoard(board, [x, y]) * (x < 0 ? 1.6 : 2.2)
          : beyondBoard(board, [x, y]);
      const tall = Math.min(anywhere(random, 74, 122), y < 0 ? 50 + room : room);
      if (room > 12 && tall > 48 && chance(random, landscape.thickness))
        standing.push({ foot: [x, y], tall, kinds: landscape.tall });
    }
  }
  for (let attempt = 0; attempt < 900 * landscape.thickness; attempt++) {
    const [x, y] = [
      anywhere(random, -56, board.width * TILE + 56),
      anywhere(random, -50, board.height * TILE + 60),
    ];
    if (beyondBoard(board, [x, y]) > 12 && beyondBoard(board, [x, y - 24]) > 2)
      standing.push({ foot: [x, y], tall: anywhere(random, 20, 34), kinds: landscape.low });
  }
  for (const { foot, tall, kinds } of standing.sort((first, second) => first.foot[1] - second.foot[1])) {
    const kind = pickWeighted(random, kinds, ({ weight }) => weight);
    const gloom = clamp(beyondBoard(board, [foot[0], foot[1] - tall / 2]) / 330 + 0.06, 0, 0.62);
    kind?.draw(
      pen,
      foot,
      tall,
      mix(pick(random, kind.colours), mix(landscape.beyond, "#0C1228", 0.5), gloom),
    );
  }
}

/** Slanting beams over the board, and shade in the corners of the screen. */
export function drawLight(pen: Pen, board: Size, area: Box, { sunlight }: Landscape): void {
  const [width, height] = [board.width * TILE, board.height * TILE];
  const reach = Math.max(width, height);
  rounded(pen, area, 0, {
    fill: radial(pen, [width / 2, height / 2], reach / 2, reach, "#06101F00", "#06101FB8"),
  });
  isolated(pen, () => {
    const fill = linear(pen, [0, area[1]], [0, height], `${sunlight}0A`, `${sunlight}00`);
    for (const beam of SUNBEAMS) {
      // Nested bands give a soft edge at a fraction of the cost of a blur.
      for (const spread of [-10, 0, 10, 20]) {
        const [x, breadth] = [beam.start * width - spread, beam.width + spread * 2];
        shape(pen, `M${x} ${area[1]}h${breadth}L${x + breadth * 1.6 + 380} ${height}H${x + 380}z`, { fill });
      }
    }
  });
}
