import { useLayoutEffect, useRef } from "preact/hooks";
import { penFor } from "../../art/pen.ts";
import { paintStrip } from "./paint-map.ts";
import type { Route } from "./route.ts";

const STRIP_HEIGHT = 480;

/** Holds its picture only while it is near the screen, so that a trail of any length costs the same. */
function Strip({ route, top }: { route: Route; top: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const height = Math.min(STRIP_HEIGHT, route.height - top);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const density = Math.ceil(devicePixelRatio);
    const observer = new IntersectionObserver(
      (entries) => {
        element.width = entries.at(-1)?.isIntersecting ? route.width * density : 0;
        element.height = height * density;
        if (element.width === 0) return;
        const pen = penFor(element);
        pen.setTransform(density, 0, 0, density, 0, -top * density);
        paintStrip(pen, route, top, height);
      },
      { root: element.closest(".trail-scroll"), rootMargin: `${STRIP_HEIGHT}px` },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [route]);
  return <canvas ref={canvas} class="trail-strip" style={{ height: `${height}px` }} />;
}

export function MapArt({ route }: { route: Route }) {
  const tops = Array.from(
    { length: Math.ceil(route.height / STRIP_HEIGHT) },
    (_, strip) => strip * STRIP_HEIGHT,
  );
  return (
    <>
      {tops.map((top) => (
        <Strip key={top} route={route} top={top} />
      ))}
    </>
  );
}
