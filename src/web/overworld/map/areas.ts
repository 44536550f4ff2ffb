import { indexOf, type Point } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import { PALETTE } from "../../../core/palette.ts";
import { isolated, type Pen } from "../../art/pen.ts";
import { shape } from "../../art/shapes.ts";
import type { ShownStains } from "../blight/shown-stains.ts";
import type { Lens } from "./camera.ts";
import { outlineAround } from "./regions.ts";
import type { Highlights, Region } from "./scene.ts";

/** `draw` works in tiles, and is handed the width of a CSS pixel. */
export function inTiles(pen: Pen, lens: Lens, draw: (pixel: number) => void): void {
  isolated(pen, () => {
    pen.setTransform(lens.pixels, 0, 0, lens.pixels, ...lens.origin);
    draw(1 / lens.zoom);
  });
}

export function drawTerritory(pen: Pen, lens: Lens, { tiles, colour, quiet }: Region): void {
  if (!tiles.some((tile) => lens.sees(tile, lens.zoom))) return;
  const outline = outlineAround(tiles);
  inTiles(pen, lens, (pixel) => {
    if (quiet) return shape(pen, outline, { fill: `${colour}22`, stroke: `${colour}A0`, width: 1.3 * pixel });
    const border = clamp(lens.zoom / 10, 1.5, 3) * pixel;
    shape(pen, outline, { fill: `${colour}38`, stroke: `${PALETTE.ink}B0`, width: border + 2.5 * pixel });
    shape(pen, outline, { stroke: colour, width: border });
  });
}

export function drawReach(
  pen: Pen,
  lens: Lens,
  tiles: readonly Point[],
  { map, ruins }: ShownStains,
  { choosing, scouting = [] }: Highlights,
): void {
  const outline = outlineAround(tiles);
  const dotted = new Set(scouting.map((tile) => indexOf(map, tile)));
  inTiles(pen, lens, (pixel) => {
    for (const tile of tiles) {
      if (dotted.has(indexOf(map, tile))) {
        pen.fillStyle = choosing ? "#2474FF" : "#2474FF70";
        pen.fillRect(tile[0] + 0.36, tile[1] + 0.36, 0.28, 0.28);
        pen.fillStyle = choosing ? "#DDF0FF" : "#DDF0FFA0";
        pen.fillRect(tile[0] + 0.43, tile[1] + 0.43, 0.14, 0.14);
        continue;
      }
      // On dark blight a little blue goes a long way, and more would hide whose it is.
      const [onLand, onBlight] = choosing ? ["#2474FF8C", "#2474FF58"] : ["#3D96FF40", "#3D96FF14"];
      pen.fillStyle = ruins[indexOf(map, tile)] ? onBlight : onLand;
      pen.fillRect(tile[0] + 0.07, tile[1] + 0.07, 0.86, 0.86);
    }
    shape(pen, outline, { stroke: "#2474FFB0", width: 4.5 * pixel });
    shape(pen, outline, { stroke: "#DDF0FF", width: 1.5 * pixel });
  });
}
