import type { Point } from "../../core/grid.ts";

export type Pen = CanvasRenderingContext2D;

export type Ink = string | CanvasGradient;

export interface Paint {
  readonly fill?: Ink;
  readonly stroke?: Ink;
  readonly width?: number;
}

export const TURN = Math.PI * 2;

export function penFor(canvas: HTMLCanvasElement, opaque = false): Pen {
  const pen = canvas.getContext("2d", { alpha: !opaque });
  if (!pen) throw new Error("This browser cannot draw on a canvas");
  pen.lineJoin = "round";
  pen.lineCap = "round";
  return pen;
}

/** The pen of a new canvas that is not on the page. */
export function blankPen(width: number, height: number, opaque = false): Pen {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return penFor(canvas, opaque);
}

export function paintedCanvas(width: number, height: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  const pen = blankPen(width, height);
  draw(pen);
  return pen.canvas;
}

/** Whatever `draw` does to the transform, the clip or the shadow ends with it. */
export function isolated<Result>(pen: Pen, draw: () => Result): Result {
  pen.save();
  const result = draw();
  pen.restore();
  return result;
}

/** Draws around the origin, moved to `at` and scaled. */
export function placed(pen: Pen, at: Point, scale: number, draw: () => void): void {
  isolated(pen, () => {
    pen.translate(at[0], at[1]);
    pen.scale(scale, scale);
    draw();
  });
}

/** Draws around the origin, moved to `at` and turned clockwise by `angle`. */
export function turned(pen: Pen, at: Point, angle: number, draw: () => void): void {
  placed(pen, at, 1, () => {
    pen.rotate(angle);
    draw();
  });
}

export function glowing(pen: Pen, colour: string, blur: number, drop: number, draw: () => void): void {
  isolated(pen, () => {
    // Shadows ignore the transform, so they are scaled here to look the same at any zoom.
    const { a, b } = pen.getTransform();
    const scale = Math.hypot(a, b);
    pen.shadowColor = colour;
    pen.shadowBlur = blur * scale;
    pen.shadowOffsetY = drop * scale;
    draw();
  });
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export function linear(pen: Pen, from: Point, to: Point, ...colours: string[]): CanvasGradient {
  return withStops(pen.createLinearGradient(...from, ...to), colours);
}

export function radial(
  pen: Pen,
  centre: Point,
  inner: number,
  outer: number,
  ...colours: string[]
): CanvasGradient {
  return withStops(pen.createRadialGradient(...centre, inner, ...centre, outer), colours);
}
