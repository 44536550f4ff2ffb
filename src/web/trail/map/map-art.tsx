import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useCanvas, useDensity } from "../../kit/board/use-canvas.ts";
import { paintStrip } from "./paint-map.ts";
import type { Route } from "./route.ts";

const STRIP_HEIGHT = 480;

/** Holds its picture only while it is near the screen, so that a trail of any length costs the same. */
function Strip({ route, top }: { route: Route; top: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const height = Math.min(STRIP_HEIGHT, route.height - top);
  const [near, setNear] = useState(false);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const observer = new IntersectionObserver((entries) => setNear(entries.at(-1)?.isIntersecting ?? false), {
      root: canvas.current.closest(".trail-scroll"),
      rootMargin: `${STRIP_HEIGHT}px`,
    });
    observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  // A whole density, so that no seam shows between strips.
  const density = Math.ceil(useDensity());
  useCanvas(canvas, {
    pixels: { width: near ? route.width * density : 0, height: height * density },
    inputs: [route],
    prepare({ pen }) {
      pen.setTransform(density, 0, 0, density, 0, -top * density);
      paintStrip(pen, route, top, height);
    },
  });
  return <canvas ref={canvas} class="trail-strip" style={{ height: `${height}px` }} />;
}

export function MapArt({ route }: { route: Route }) {
  const length = Math.ceil(route.height / STRIP_HEIGHT);
  return Array.from({ length }, (_, strip) => <Strip key={strip} route={route} top={strip * STRIP_HEIGHT} />);
}
