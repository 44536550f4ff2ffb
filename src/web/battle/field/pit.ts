import type { Point } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import { lit, mix } from "../../art/colour.ts";
import { isolated, type Pen, TURN } from "../../art/pen.ts";
import { drawRock, drawTuft } from "../../art/scenery.ts";
import { polygon, shape } from "../../art/shapes.ts";
import type { Landscape } from "./landscapes.ts";
import { anywhere } from "./scatter.ts";

const RIM_POINTS = 20;
const DEPTHS = [0.25, 0.5, 0.72, 0.88, 1];

/** Around the middle of its tile. */
export function drawPit(pen: Pen, { earth, ground, tuft, stone }: Landscape, random: Random): void {
  const rim = Array.from({ length: RIM_POINTS }, (_, step): Point => {
    const [across, down] = [Math.cos((step / RIM_POINTS) * TURN), Math.sin((step / RIM_POINTS) * TURN)];
    const radius = anywhere(random, 31, 36) / Math.max(Math.abs(across), Math.abs(down)) ** 0.7;
    return [across * radius, down * radius * 0.95];
  });
  const lowered = (drop: number, width: number) =>
    rim.map(([x, y]): Point => [x * width, y + drop + anywhere(random, -1.5, 1.5)]);
  polygon(pen, lowered(2, 1), { stroke: `${lit(ground[1], 0.35)}99`, width: 4 });
  isolated(pen, () => {
    polygon(pen, rim, { fill: earth });
    pen.clip(new Path2D(`M${rim.join("L")}z`));
    for (const [layer, depth] of DEPTHS.entries())
      polygon(pen, lowered(9 + layer * 8, 0.96 - layer * 0.05), { fill: mix(earth, "#090A12", depth) });
    shape(pen, "M-14 -36q5 10 -1 16t3 12M17 -36q-4 7 1 15", { stroke: lit(earth, 0.35), width: 1.5 });
  });
  polygon(pen, rim, { stroke: lit(ground[0], -0.6), width: 2.5 });
  for (const [step, point] of rim.entries()) {
    if (step % 7 === 1) drawRock(pen, point, 5, stone);
    if (step % 6 === 5) drawTuft(pen, point, 8, lit(tuft, 0.2));
  }
}
