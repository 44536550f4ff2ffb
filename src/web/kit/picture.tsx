import { useLayoutEffect, useRef } from "preact/hooks";
import { type Pen, penFor } from "../art/pen.ts";

interface PictureProps {
  size: number;
  /** Names all that `draw` depends on; the picture is drawn again when it changes. */
  of: string;
  /** Paints around the origin, in CSS pixels. */
  draw: (pen: Pen) => void;
}

/** A small square of the game's art inside a panel. */
export function Picture({ size, of, draw }: PictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const pixels = Math.ceil(size * devicePixelRatio);
    canvas.current.width = pixels;
    canvas.current.height = pixels;
    const pen = penFor(canvas.current);
    pen.setTransform(pixels / size, 0, 0, pixels / size, pixels / 2, pixels / 2);
    draw(pen);
  }, [size, of]);
  return <canvas ref={canvas} class="icon" style={{ width: `${size}px`, height: `${size}px` }} />;
}
