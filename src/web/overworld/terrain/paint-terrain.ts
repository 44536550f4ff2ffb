import type { Point } from "../../../core/grid.ts";
import { type Pen, paintedCanvas } from "../../art/pen.ts";
import { drawFarm, PROP_ART } from "../../art/prop-art.ts";
import { type Box, shape } from "../../art/shapes.ts";
import { Sprites } from "../../art/sprites.ts";
import { shadeGround } from "./ground.ts";
import { type Landscape, TILE } from "./landscape.ts";
import { scatterProps } from "./props.ts";
import { NO_SCENERY, type Scenery } from "./scenery.ts";

/** Below this many pixels to a tile, the grid and the smaller props would only be dirt. */
const FINE = 10;

function middleOf([x, y]: Point): Point {
  return [(x + 0.5) * TILE, (y + 0.5) * TILE];
}

/** Rounds off the corners of a walk from tile to tile. */
function curveThrough(tiles: readonly Point[]): Path2D {
  const path = new Path2D();
  const points = tiles.filter((_, index) => index % 2 === 0 || index === tiles.length - 1).map(middleOf);
  for (const [index, point] of points.entries()) {
    const next = points[index + 1] ?? point;
    path.quadraticCurveTo(...point, (point[0] + next[0]) / 2, (point[1] + next[1]) / 2);
  }
  return path;
}

function drawGrid(pen: Pen, landscape: Landscape, [left, top, width, height]: Box, thickness: number): void {
  const firm = (x: number, y: number) => !["sea", "swamp"].includes(landscape.groundAt(x, y));
  pen.fillStyle = "#10281F1C";
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++) {
      if (!firm(x, y)) continue;
      if (firm(x - 1, y)) pen.fillRect(x * TILE, y * TILE, thickness, TILE);
      if (firm(x, y - 1)) pen.fillRect(x * TILE, y * TILE, TILE, thickness);
    }
}

/** Paints any part of a landscape at one scale. Parts painted apart fit together without a seam. */
export class TerrainPainter {
  readonly #landscape: Landscape;
  readonly #sprites: Sprites;
  /** The width of a tile: a whole number. */
  readonly pixels: number;

  constructor(landscape: Landscape, pixels: number) {
    this.#landscape = landscape;
    this.pixels = pixels;
    // Props stand between pixels, and stay sharp there only if drawn finer than they are shown.
    this.#sprites = new Sprites((2 * pixels) / TILE);
  }

  /** `region` is in whole tiles, and may reach beyond the map into the sea. */
  paint(region: Box, scenery: Scenery = NO_SCENERY): HTMLCanvasElement {
    return this.addScenery(
      shadeGround(this.#landscape, scenery.stains, region, this.pixels),
      region,
      scenery,
    );
  }

  /** Adds the grid, the roads and all that stands on ground that is already shaded. */
  addScenery(shaded: ImageData, region: Box, scenery: Scenery): HTMLCanvasElement {
    const [left, top, width, height] = region;
    const { pixels } = this;
    const ground = paintedCanvas(shaded.width, shaded.height, (pen) => pen.putImageData(shaded, 0, 0));
    return paintedCanvas(width * pixels, height * pixels, (pen) => {
      pen.drawImage(ground, 0, 0, width * pixels, height * pixels);
      pen.setTransform(pixels / TILE, 0, 0, pixels / TILE, -left * pixels, -top * pixels);
      if (pixels >= FINE) drawGrid(pen, this.#landscape, region, TILE / pixels);
      for (const road of scenery.roads.map(curveThrough)) {
        shape(pen, road, { stroke: "#6B552E55", width: 6 });
        shape(pen, road, { stroke: "#E6D19A", width: 3.5 });
      }
      for (const farm of scenery.farms) drawFarm(pen, middleOf(farm), farm[0] * 5 + farm[1]);
      for (const { kind, size, colour, foot } of scatterProps(this.#landscape, scenery, region)) {
        if (pixels < FINE && size < 21) continue;
        this.#sprites.stamp(pen, `${kind} ${size} ${colour}`, foot, size * 2 + 18, (sprite) =>
          PROP_ART[kind](sprite, size, colour),
        );
      }
    });
  }
}
