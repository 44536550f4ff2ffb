import { effect } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GameMap } from "../../../maps/terrain.ts";
import { penFor } from "../../art/pen.ts";
import type { Lens } from "./camera.ts";
import { MapPainter } from "./map-painter.ts";
import type { Highlights, Scene } from "./scene.ts";

export interface Shot {
  readonly lens: Lens;
  readonly scene: Scene;
  readonly highlights: Highlights;
}

/** A painter for as long as the component shows this land, however often a game is restored on it. */
export function useMapPainter(map: GameMap): MapPainter {
  const land = useMemo(() => `${map.width} ${map.tiles.join("")}`, [map]);
  const painter = useMemo(() => new MapPainter(map), [land]);
  useLayoutEffect(() => () => painter.terrain.dispose(), [painter]);
  return painter;
}

/** Draws `shoot()` at most once a frame: after a render, a change to a signal that it reads, or new terrain. */
export function useMapCanvas(
  canvas: RefObject<HTMLCanvasElement | null>,
  painter: MapPainter,
  shoot: () => Shot,
): void {
  const frame = useRef(0);
  useLayoutEffect(() => {
    let shot: Shot;
    const draw = () => {
      frame.current = 0;
      const element = canvas.current;
      const { size, density } = shot.lens;
      const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
      if (!element || width === 0 || height === 0) return;
      if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
      painter.draw(penFor(element), shot.lens, shot.scene, shot.highlights);
    };
    const redraw = () => {
      frame.current ||= requestAnimationFrame(draw);
    };
    const stop = effect(() => {
      shot = shoot();
      redraw();
    });
    painter.terrain.onPainted = redraw;
    return () => {
      stop();
      painter.terrain.rest();
      cancelAnimationFrame(frame.current);
      frame.current = 0;
    };
  });
}
