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
 * only the tiles that changed are painted and laid together again, and only when the picture is next drawn.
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
  readonly #whole: Pen;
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
    const layerOn = (canvas = paintedCanvas(width, height, () => {})) => {
      const pen = penFor(canvas);
      pen.setTransform(1, 0, 0, 1, -region[0] * pixels, -region[1] * pixels);
      return pen;
    };
    this.#whole = layerOn();
    this.#props = pixels < FINE ? undefined : layerOn();
    painter.drawProps(this.#props ?? layerOn(this.#ground), region, scenery, this.#props ? stains.ruins : []);
    this.#restain();
    this.#layTogether(region);
    this.#version = stains.version.peek();
  }

  draw(pen: Pen, box: Box): void {
    const version = this.#stains.version.value;
    if (version !== this.#version) {
      for (const part of [this.#restain(), this.#replant()]) if (part) this.#layTogether(part);
      this.#version = version;
    }
    pen.drawImage(this.#whole.canvas, ...box);
  }

  #inPixels([left, top, width, height]: Box): Box {
    return [left * this.pixels, top * this.pixels, width * this.pixels, height * this.pixels];
  }

  #within(pen: Pen, part: Box, draw: () => void): void {
    isolated(pen, () => {
      pen.beginPath();
      pen.rect(...this.#inPixels(part));
      pen.clip();
      pen.clearRect(...this.#inPixels(part));
      draw();
    });
  }

  #layTogether(part: Box): void {
    this.#within(this.#whole, part, () => {
      for (const layer of [this.#ground, this.#blight?.pen.canvas, this.#props?.canvas])
        if (layer) this.#whole.drawImage(layer, ...this.#inPixels(this.region));
    });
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

  /** Gives the part that it painted, as `#replant` does. */
  #restain(): Box | undefined {
    const tiles = this.#missed(this.#stains.groundChanged, 0);
    if (tiles.length === 0) return undefined;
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
    return [x, y, across, down];
  }

  #replant(): Box | undefined {
    const pen = this.#props;
    const tiles = pen ? this.#missed(this.#stains.ruinsChanged, 1) : [];
    if (!pen || tiles.length === 0) return undefined;
    const part = boundsOf(tiles, 1);
    this.#within(pen, part, () => this.#painter.drawProps(pen, part, this.#scenery, this.#stains.ruins));
    return part;
  }
}
