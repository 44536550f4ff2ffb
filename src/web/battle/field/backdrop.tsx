import type { RefObject } from "preact";
import { contains, type Point, pointAt } from "../../../core/grid.ts";
import { hashText } from "../../../core/hash.ts";
import { createRandom } from "../../../core/random.ts";
import type { BattleMap } from "../../../maps/battle-map.ts";
import { tileAt } from "../../../maps/terrain.ts";
import { type Pen, placed } from "../../art/pen.ts";
import type { Box } from "../../art/shapes.ts";
import { useCanvas } from "../../kit/board/use-canvas.ts";
import { drawGround } from "./ground.ts";
import { landscapeOf } from "./landscapes.ts";
import { drawPit } from "./pit.ts";
import { drawLight, drawSurroundings } from "./surroundings.ts";
import type { Placement } from "./use-placement.ts";
import { centreOf, TILE, tileShownAt, type View } from "./view.ts";
import { drawWall } from "./walls.ts";

/** All that never changes in a battle. It fills `area`, in which the board's top left corner is the origin. */
function drawField(pen: Pen, area: Box, map: BattleMap, view: View): void {
  const landscape = landscapeOf(map);
  const seed = hashText(map.tiles.join(""), 0);
  drawGround(pen, view, area, landscape, createRandom(seed, "cosmetics"));
  drawSurroundings(pen, view, area, landscape, createRandom(seed, "cosmetics"));
  const random = createRandom(seed, "cosmetics");
  const isWall = (...shown: Point) =>
    contains(view, shown) && tileAt(map, tileShownAt(view, shown)) === "wall";
  for (let index = 0; index < map.tiles.length; index++) {
    const [column, row] = pointAt(view, index);
    const tile = tileShownAt(view, [column, row]);
    const joins = {
      left: isWall(column - 1, row),
      right: isWall(column + 1, row),
      above: isWall(column, row - 1),
      below: isWall(column, row + 1),
    };
    placed(pen, centreOf(view, tile), 1, () => {
      if (tileAt(map, tile) === "pit") drawPit(pen, landscape, random);
      if (tileAt(map, tile) === "wall") drawWall(pen, joins, landscape, random);
    });
  }
  drawLight(pen, view, area, landscape);
}

interface BackdropProps {
  canvas: RefObject<HTMLCanvasElement | null>;
  map: BattleMap;
  /** The canvas is there before this is known: added in answer to a resize, it would be measured a frame late. */
  placement: Placement | undefined;
}

/** The battlefield under the whole screen. It is painted once for each size. */
export function Backdrop({ canvas, map, placement }: BackdropProps) {
  useCanvas(canvas, {
    inputs: [map, placement],
    prepare({ pen, width, height, density }) {
      if (!placement) return;
      const { corner, tile, view } = placement;
      const scale = tile / TILE;
      const [left, top] = [-corner[0] / scale, -corner[1] / scale];
      pen.scale(scale * density, scale * density);
      pen.translate(-left, -top);
      drawField(pen, [left, top, width / density / scale, height / density / scale], map, view);
    },
  });
  return <canvas ref={canvas} />;
}
