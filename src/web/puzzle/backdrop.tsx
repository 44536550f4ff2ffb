import { useRef } from "preact/hooks";
import { useCanvas } from "../kit/board/use-canvas.ts";
import { drawBackdrop } from "./art/backdrop.ts";
import type { Theme } from "./art/themes.ts";

export function Backdrop({ theme }: { theme: Theme }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useCanvas(canvas, { inputs: [theme], prepare: ({ pen, ...pixels }) => drawBackdrop(pen, pixels, theme) });
  return <canvas ref={canvas} />;
}
