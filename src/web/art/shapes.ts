import type { Point } from "../../core/grid.ts";
import { PALETTE } from "../../core/palette.ts";
import { type Ink, type Paint, type Pen, radial, TURN } from "./pen.ts";

export type Box = readonly [x: number, y: number, width: number, height: number];

/** A fill inside the dark edge that figures and badges have. */
export function inked(fill: Ink, width = 2): Paint {
  return { fill, stroke: PALETTE.ink, width };
}

/** Paints an SVG path, or one that is already built. */
export function shape(pen: Pen, outline: string | Path2D, { fill, stroke, width = 2 }: Paint): void {
  const path = typeof outline === "string" ? new Path2D(outline) : outline;
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(path);
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = width;
    pen.stroke(path);
  }
}

export function ellipse(pen: Pen, centre: Point, across: number, down: number, paint: Paint): void {
  const path = new Path2D();
  path.ellipse(...centre, across, down, 0, 0, TURN);
  shape(pen, path, paint);
}

export function circle(pen: Pen, centre: Point, radius: number, paint: Paint): void {
  ellipse(pen, centre, radius, radius, paint);
}

/** A round light whose colours run from `inner` out to its edge. */
export function halo(pen: Pen, centre: Point, inner: number, radius: number, ...colours: string[]): void {
  circle(pen, centre, radius, { fill: radial(pen, centre, inner, radius, ...colours) });
}

export function roundedPath(box: Box, radius: number | number[]): Path2D {
  const path = new Path2D();
  path.roundRect(...box, radius);
  return path;
}

export function rounded(pen: Pen, box: Box, radius: number | number[], paint: Paint): void {
  shape(pen, roundedPath(box, radius), paint);
}

function through(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const point of points) path.lineTo(...point);
  return path;
}

export function polygon(pen: Pen, corners: readonly Point[], paint: Paint): void {
  const path = through(corners);
  path.closePath();
  shape(pen, path, paint);
}

export function line(pen: Pen, points: readonly Point[], stroke: Ink, width: number): void {
  shape(pen, through(points), { stroke, width });
}
