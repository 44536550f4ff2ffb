import { offset, type Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { partWay } from "../../art/easing.ts";
import { isolated, type Pen, TURN, turned } from "../../art/pen.ts";
import { shape } from "../../art/shapes.ts";
import { drawShaft } from "../../figures/weapons.ts";

interface ArrowStyle {
  readonly colour: string;
  readonly width: number;
  readonly dash?: number[];
  /** How far the dashes have marched. */
  readonly march?: number;
}

function drawCurve(pen: Pen, from: Point, bend: Point, tip: Point, style: ArrowStyle): void {
  const { colour, width, dash, march = 0 } = style;
  const angle = Math.atan2(tip[1] - bend[1], tip[0] - bend[0]);
  const head = width * 2.6;
  const neck = [tip[0] - Math.cos(angle) * head * 0.8, tip[1] - Math.sin(angle) * head * 0.8];
  const coats: [string, number][] = [
    [PALETTE.ink, dash ? 4.5 : 7],
    ["#FFF1EC", dash ? 0 : 3],
    [colour, 0],
  ];
  for (const [stroke, extra] of coats) {
    isolated(pen, () => {
      pen.setLineDash(dash ?? []);
      pen.lineDashOffset = -march;
      shape(pen, `M${from}Q${bend} ${neck}`, { stroke, width: width + extra });
      pen.setLineDash([]);
      pen.translate(...tip);
      pen.rotate(angle);
      const point = `M0 0L${-head} ${-head * 0.62}L${-head * 0.85} 0L${-head} ${head * 0.62}z`;
      shape(pen, point, { fill: stroke, stroke, width: extra + 1 });
    });
  }
}

/** A short, solid arrow across the edge between two tiles' centres. */
export function drawThrust(pen: Pen, from: Point, to: Point, colour: string): void {
  const down = Math.sign(to[1] - from[1]);
  // It passes beside faces and numbers. Going up or down, it is long enough to show on both sides of a health bar.
  const [tail, tip] = down === 0 ? [0.3, 0.76] : down > 0 ? [0.36, 0.9] : [0.36, 1.04];
  const at = (share: number): Point => offset(partWay(from, to, share), [down * -29, down === 0 ? -5 : 0]);
  drawCurve(pen, at(tail), at(0.5), at(tip), { colour, width: 7 });
}

/** The point that a shot between two places curves towards. */
export function apexOf(from: Point, to: Point): Point {
  const [x, y] = partWay(from, to, 0.5);
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  return [
    x + (across < 1 ? Math.sign(to[1] - from[1]) * (50 + down * 0.2) : 0),
    y - Math.min(40 + across * 0.3, 130),
  ];
}

/** A dashed arc from one figure to another. */
export function drawArc(pen: Pen, from: Point, to: Point, style: ArrowStyle): void {
  const apex = apexOf(from, to);
  const clearOf = (end: Point) =>
    partWay(end, apex, 38 / Math.max(48, Math.hypot(apex[0] - end[0], apex[1] - end[1])));
  drawCurve(pen, clearOf(from), apex, clearOf(to), style);
}

/** Four corners around a tile. */
export function drawBrackets(pen: Pen, centre: Point, colour: string): void {
  for (const quarter of [0, 1, 2, 3])
    turned(pen, centre, (quarter * TURN) / 4, () => drawShaft(pen, "M-42 -26V-42H-26", colour, 4));
}
