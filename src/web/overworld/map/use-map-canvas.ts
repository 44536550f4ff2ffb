import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Size } from "../../../core/grid.ts";
import type { GameMap } from "../../../maps/terrain.ts";
import { useApp } from "../../app/context.ts";
import type { Effects } from "../../kit/board/effects.ts";
import { restoredContexts, useCanvas } from "../../kit/board/use-canvas.ts";
import { TerrainChunks } from "../terrain/terrain-chunks.ts";
import { type Camera, Lens } from "./camera.ts";
import { MapPainter } from "./map-painter.ts";
import type { Highlights, Scene } from "./scene.ts";

/** Kept for as long as the component shows this land, however often a game is restored on it. */
export function useTerrain(map: GameMap): TerrainChunks {
  const app = useApp();
  const land = useMemo(() => `${map.width} ${map.tiles.join("")}`, [map]);
  const terrain = useMemo(() => new TerrainChunks(map), [land, restoredContexts.value]);
  useLayoutEffect(() => {
    terrain.onFailed = () => app.notify("The map could not be painted in detail. You can play on.");
    return () => terrain.dispose();
  }, [terrain]);
  return terrain;
}

/** Readies the pictures of a scene that may come next. */
export type Rehearse = (scene: Scene, highlights: Highlights) => void;

/** Draws what `shown` gives for the canvas's size, and again when a signal that it reads changes. */
export function useMapCanvas(
  canvas: RefObject<HTMLCanvasElement | null>,
  terrain: TerrainChunks,
  shown: (size: Size) => { camera: Camera; scene: Scene; highlights?: Highlights; effects?: Effects },
): Rehearse {
  const rehearse = useRef<Rehearse>(undefined);
  const redraw = useCanvas(canvas, {
    opaque: true,
    inputs: [terrain],
    prepare: () => new MapPainter(terrain),
    paint({ pen, width, height, density }, painter) {
      const size = { width: width / density, height: height / density };
      const { camera, scene, highlights = {}, effects } = shown(size);
      const lens = new Lens(camera, size, density);
      painter.draw(pen, lens, scene, highlights);
      rehearse.current = (...next) => painter.rehearse(camera, density, ...next);
      effects?.draw(pen, { ...size, centreOf: (tile) => lens.show(tile), textScale: 1 });
    },
  });
  useLayoutEffect(() => {
    terrain.onPainted = redraw;
    return () => terrain.rest();
  }, [terrain]);
  return (...next) => rehearse.current?.(...next);
}
