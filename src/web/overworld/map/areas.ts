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
function inTiles(pen: Pen, lens: Lens, draw: (pixel: number) => void): void {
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
  const { pixels, origin } = lens;
  // Hundreds of squares with blurred edges take longer to draw than all the land, so these lie on whole pixels.
  const fillSquare = ([x, y]: Point, margin: number, colour: string) => {
    const inset = Math.min(margin, Math.floor((pixels - 1) / 2));
    const side = pixels - 2 * inset;
    pen.fillStyle = colour;
    pen.fillRect(origin[0] + x * pixels + inset, origin[1] + y * pixels + inset, side, side);
  };
  const [gap, ring, heart] = [Math.round(0.07 * pixels), Math.floor(0.36 * pixels), Math.ceil(0.42 * pixels)];
  // On dark blight a little blue goes a long way, and more would hide whose it is.
  const [onLand, onBlight] = choosing
    ? [`${PALETTE.reach}8C`, `${PALETTE.reach}58`]
    : ["#3D96FF40", "#3D96FF14"];
  isolated(pen, () => {
    pen.resetTransform();
    for (const tile of tiles)
      if (dotted.has(indexOf(map, tile))) {
        fillSquare(tile, ring, choosing ? PALETTE.reach : `${PALETTE.reach}70`);
        fillSquare(tile, heart, choosing ? "#DDF0FF" : "#DDF0FFA0");
      } else fillSquare(tile, gap, ruins[indexOf(map, tile)] ? onBlight : onLand);
  });
  inTiles(pen, lens, (pixel) => {
    shape(pen, outline, { stroke: `${PALETTE.reach}B0`, width: 4.5 * pixel });
    shape(pen, outline, { stroke: "#DDF0FF", width: 1.5 * pixel });
  });
}
