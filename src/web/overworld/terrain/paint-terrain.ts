import { contains, indexOf, type Point } from "../../../core/grid.ts";
import { type Pen, paintedCanvas } from "../../art/pen.ts";
import { drawFarm } from "../../art/prop-art.ts";
import { type Box, shape } from "../../art/shapes.ts";
import { Sprites } from "../../art/sprites.ts";
import { StainPainter } from "../blight/stain-painter.ts";
import type { Stains } from "../blight/styles.ts";
import { groundPixels } from "./ground.ts";
import { FINE, type Landscape, TILE } from "./landscape.ts";
import { ART, type Prop, type Props } from "./props.ts";
import { OVERHANG, type Scenery } from "./scenery.ts";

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

/** The side of the square around its foot that a prop of this size stays within. */
function extentOf(size: number): number {
  return size * 2 + 18;
}

/** Paints any part of a landscape at one scale. Parts painted apart fit together without a seam. */
export class TerrainPainter {
  readonly #landscape: Landscape;
  readonly #props: Props;
  readonly #sprites = new Sprites(1);
  /** The width of a tile: a whole number. */
  readonly pixels: number;
  readonly stains: StainPainter;

  constructor(landscape: Landscape, props: Props, pixels: number) {
    this.#landscape = landscape;
    this.#props = props;
    this.pixels = pixels;
    this.stains = new StainPainter(groundPixels(pixels));
  }

  /** Adds the grid, the roads and the fields to shaded ground. `region` is in whole tiles. */
  paintGround(shaded: ImageData, region: Box, scenery: Scenery): HTMLCanvasElement {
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
    });
  }

  /** Draws all that can show in a region, from back to front. The pen is in pixels from the map's corner. */
  drawProps(pen: Pen, [left, top, width, height]: Box, scenery: Scenery, ruins: Stains): void {
    const landscape = this.#landscape;
    const bare = new Set([...scenery.clearings, ...scenery.farms, ...scenery.roads.flat()].map(String));
    const shows = ({ size, foot: [x, y] }: Prop) =>
      (this.pixels >= FINE || size > 20) &&
      Math.abs(x - (left + width / 2) * TILE) < (width * TILE + extentOf(size)) / 2 &&
      Math.abs(y - (top + height / 2) * TILE) < (height * TILE + extentOf(size)) / 2;
    const props: Prop[] = [];
    for (let y = top - 1; y < top + height + OVERHANG; y++)
      for (let x = left - OVERHANG; x < left + width + OVERHANG; x++) {
        const blight = contains(landscape, [x, y]) ? ruins[indexOf(landscape, [x, y])] : undefined;
        if (!bare.has(`${x},${y}`)) props.push(...this.#props.on([x, y], blight).filter(shows));
      }
    const scale = this.pixels / TILE;
    for (const { kind, size, colour, foot } of props.sort(
      (first, second) => first.foot[1] - second.foot[1],
    )) {
      // An even number of pixels, on a pixel's corner, is a plain copy: many times faster than any other.
      const at: Point = [Math.round(foot[0] * scale), Math.round(foot[1] * scale)];
      const extent = 2 * Math.ceil((extentOf(size) * scale) / 2);
      this.#sprites.stamp(pen, `${kind} ${size} ${colour}`, at, extent, (sprite) => {
        sprite.scale(scale, scale);
        ART[kind](sprite, size, colour);
      });
    }
  }
}
