import { useRef } from "preact/hooks";
import { type Pen, placed } from "../art/pen.ts";
import { useCanvas, useDensity } from "./board/use-canvas.ts";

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
  const side = Math.ceil(size * useDensity());
  useCanvas(canvas, {
    pixels: { width: side, height: side },
    inputs: [of],
    prepare: ({ pen }) => placed(pen, [side / 2, side / 2], side / size, () => draw(pen)),
  });
  return <canvas ref={canvas} class="icon" style={{ width: `${size}px`, height: `${size}px` }} />;
}
