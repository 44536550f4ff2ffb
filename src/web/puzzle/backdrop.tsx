import { useLayoutEffect, useRef } from "preact/hooks";
import { penFor } from "../art/pen.ts";
import { useSize } from "../kit/use-size.ts";
import { drawBackdrop } from "./art/backdrop.ts";
import type { Theme } from "./art/themes.ts";

export function Backdrop({ theme }: { theme: Theme }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = useSize(canvas);
  useLayoutEffect(() => {
    if (!canvas.current || height === 0) return;
    const pixels = {
      width: Math.ceil(width * devicePixelRatio),
      height: Math.ceil(height * devicePixelRatio),
    };
    drawBackdrop(penFor(Object.assign(canvas.current, pixels)), pixels, theme);
  }, [width, height, theme]);
  return <canvas ref={canvas} class="puzzle-backdrop" />;
}
