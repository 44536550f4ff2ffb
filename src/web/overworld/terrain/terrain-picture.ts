import type { Point } from "../../../core/grid.ts";
import { isolated, type Pen, paintedCanvas, penFor } from "../../art/pen.ts";
import type { Box } from "../../art/shapes.ts";
import type { ShownStains } from "../blight/shown-stains.ts";
import type { Sheet } from "../blight/stain-painter.ts";
import { groundPixels, type ShadedGround } from "./ground.ts";
import { FINE } from "./landscape.ts";
import type { TerrainPainter } from "./paint-terrain.ts";
import type { Scenery } from "./scenery.ts";

/** The least box around some tiles, and `margin` more on every side. */
export function boundsOf(tiles: readonly Point[], margin = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of tiles)
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  return [left - margin, top - margin, right - left + 1 + 2 * margin, bottom - top + 1 + 2 * margin];
}

/**
 * A region of the land in three layers: the ground, the blight on it, and all that stands there. As blight moves,
 * only the tiles that changed are painted again, and only when the picture is next drawn.
 */
export class TerrainPicture {
  readonly region: Box;
  readonly pixels: number;
  readonly #painter: TerrainPainter;
  readonly #scenery: Scenery;
  readonly #stains: ShownStains;
  readonly #grain: Uint8Array;
  readonly #ground: HTMLCanvasElement;
  /** From afar, props are part of the ground, and blight covers them. */
  readonly #props: Pen | undefined;
  #blight: (Sheet & { readonly pen: Pen }) | undefined;
  #version = 0;

  constructor(
    painter: TerrainPainter,
    region: Box,
    shaded: ShadedGround,
    scenery: Scenery,
    stains: ShownStains,
  ) {
    const { pixels } = painter;
    this.region = region;
    this.pixels = pixels;
    this.#painter = painter;
    this.#scenery = scenery;
    this.#stains = stains;
    this.#grain = shaded.grain;
    this.#ground = painter.paintGround(shaded.image, region, scenery);
    const { width, height } = this.#ground;
    const pen = penFor(pixels < FINE ? this.#ground : paintedCanvas(width, height, () => {}));
    pen.setTransform(1, 0, 0, 1, -region[0] * pixels, -region[1] * pixels);
    painter.drawProps(pen, region, scenery, pixels < FINE ? [] : stains.ruins);
    this.#props = pixels < FINE ? undefined : pen;
    this.#restain();
    this.#version = stains.version.peek();
  }

  draw(pen: Pen, box: Box): void {
    const version = this.#stains.version.value;
    if (version !== this.#version) {
      this.#restain();
      this.#replant();
      this.#version = version;
    }
    for (const layer of [this.#ground, this.#blight?.pen.canvas, this.#props?.canvas])
      if (layer) pen.drawImage(layer, ...box);
  }

  /** The tiles, in the region or within `margin` of it, that have changed since it was last painted. */
  #missed(changed: Uint32Array, margin: number): Point[] {
    const [[left, top, width, height], { map }] = [this.region, this.#stains];
    const tiles: Point[] = [];
    for (let y = Math.max(0, top - margin); y < Math.min(map.height, top + height + margin); y++)
      for (let x = Math.max(0, left - margin); x < Math.min(map.width, left + width + margin); x++)
        if ((changed[y * map.width + x] ?? 0) > this.#version) tiles.push([x, y]);
    return tiles;
  }

  #restain(): void {
    const tiles = this.#missed(this.#stains.groundChanged, 0);
    if (tiles.length === 0) return;
    const [[left, top, width, height], pixels] = [this.region, groundPixels(this.pixels)];
    this.#blight ??= {
      image: new ImageData(width * pixels, height * pixels),
      pen: penFor(paintedCanvas(width * pixels, height * pixels, () => {})),
      grain: this.#grain,
      corner: [left, top],
    };
    for (const [x, y] of tiles) this.#painter.stains.paintTile(this.#blight, this.#stains, x, y);
    const [x, y, across, down] = boundsOf(tiles);
    const { pen, image } = this.#blight;
    pen.putImageData(image, 0, 0, (x - left) * pixels, (y - top) * pixels, across * pixels, down * pixels);
  }

  #replant(): void {
    const pen = this.#props;
    const tiles = pen ? this.#missed(this.#stains.ruinsChanged, 1) : [];
    if (!pen || tiles.length === 0) return;
    const part = boundsOf(tiles, 1);
    const box: Box = [
      part[0] * this.pixels,
      part[1] * this.pixels,
      part[2] * this.pixels,
      part[3] * this.pixels,
    ];
    isolated(pen, () => {
      pen.beginPath();
      pen.rect(...box);
      pen.clip();
      pen.clearRect(...box);
      this.#painter.drawProps(pen, part, this.#scenery, this.#stains.ruins);
    });
  }
}
