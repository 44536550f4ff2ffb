import type { Point } from "../../../core/grid.ts";
import { drawText } from "../../art/lettering.ts";
import { isolated, type Pen, placed, TURN } from "../../art/pen.ts";
import { circle, shape } from "../../art/shapes.ts";

/** The compass rose and the sea's name, around `at`. */
export function drawCompass(pen: Pen, at: Point, scale: number): void {
  placed(pen, at, scale, () => {
    pen.globalAlpha = 0.8;
    circle(pen, [0, 0], 40, { stroke: "#A9D2E644", width: 1 });
    circle(pen, [0, 0], 45, { stroke: "#A9D2E644", width: 2 });
    for (const point of [1, 3, 5, 7, 0, 2, 4, 6])
      isolated(pen, () => {
        const length = point % 2 ? 34 : 60;
        pen.rotate((point * TURN) / 8);
        shape(pen, `M0 0L-8 -9L0 ${-length}z`, { fill: "#7FB0CC" });
        shape(pen, `M0 0L8 -9L0 ${-length}z`, { fill: "#2F6488" });
      });
    pen.letterSpacing = "3px";
    drawText(pen, "The Pale Sea", [0, 84], 15, { colour: "#C5DFF0", display: true });
  });
}
