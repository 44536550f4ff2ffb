import { useLayoutEffect, useRef } from "preact/hooks";
import type { BattleMap } from "../../../maps/battle-map.ts";
import { penFor } from "../../art/pen.ts";
import { drawField } from "./draw-field.ts";
import { landscapeOf } from "./landscapes.ts";
import type { Placement } from "./use-placement.ts";
import { TILE } from "./view.ts";

/** The battlefield under the whole screen. It is painted once for each size. */
export function Backdrop({ map, placement }: { map: BattleMap; placement: Placement }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { screen, corner, tile, view } = placement;
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const scale = tile / TILE;
    canvas.current.width = screen.width * devicePixelRatio;
    canvas.current.height = screen.height * devicePixelRatio;
    const pen = penFor(canvas.current);
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(...corner);
    pen.scale(scale, scale);
    const area = [
      -corner[0] / scale,
      -corner[1] / scale,
      screen.width / scale,
      screen.height / scale,
    ] as const;
    drawField(pen, area, map, view, landscapeOf(map));
  }, [map, placement]);
  return <canvas ref={canvas} class="battle-backdrop" />;
}
