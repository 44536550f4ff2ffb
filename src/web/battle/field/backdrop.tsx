import { useRef } from "preact/hooks";
import type { BattleMap } from "../../../maps/battle-map.ts";
import { useCanvas } from "../../kit/board/use-canvas.ts";
import { drawField } from "./draw-field.ts";
import type { Placement } from "./use-placement.ts";
import { TILE } from "./view.ts";

/** The battlefield under the whole screen. It is painted once for each size. */
export function Backdrop({ map, placement }: { map: BattleMap; placement: Placement }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { corner, tile, view } = placement;
  useCanvas(canvas, {
    inputs: [map, placement],
    prepare({ pen, width, height, density }) {
      const scale = tile / TILE;
      const [left, top] = [-corner[0] / scale, -corner[1] / scale];
      pen.scale(scale * density, scale * density);
      pen.translate(-left, -top);
      drawField(pen, [left, top, width / density / scale, height / density / scale], map, view);
    },
  });
  return <canvas ref={canvas} />;
}
