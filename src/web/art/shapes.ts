import type { Point } from "../../core/grid.ts";
import { type Ink, type Paint, type Pen, TURN } from "./pen.ts";

export type Box = readonly [x: number, y: number, width: number, height: number];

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
