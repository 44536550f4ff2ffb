import type { Point } from "../../../core/grid.ts";
import { blankPen, isolated, type Pen, penFor } from "../../art/pen.ts";
import type { Box } from "../../art/shapes.ts";
import type { ShownStains } from "../blight/shown-stains.ts";
import type { Sheet } from "../blight/stain-painter.ts";
import { type ShownVeil, VEIL_BLUR } from "../fog/shown-veil.ts";
import { boundsOf } from "../map/regions.ts";
import { groundPixels, type ShadedGround } from "./ground.ts";
import { FINE } from "./landscape.ts";
import type { TerrainPainter } from "./paint-terrain.ts";
import type { Scenery } from "./scenery.ts";

/**
 * A region of the land in four layers: the ground, the blight on it, all that stands there, and the fog. As blight or
 * fog moves, only the tiles that changed are painted and laid together again, and only when the picture is next drawn.
 */
export class TerrainPicture {
  readonly region: Box;
  readonly pixels: number;
  readonly #painter: TerrainPainter;
  readonly #scenery: Scenery;
  readonly #stains: ShownStains;
  readonly #veil: ShownVeil;
  readonly #grain: Uint8Array;
  readonly #ground: HTMLCanvasElement;
  /** From afar, props are part of the ground, and blight covers them. */
  readonly #props: Pen | undefined;
  #blight: (Sheet & { readonly pen: Pen }) | undefined;
  readonly #whole: Pen;
  /** The versions of the blight and of the fog that it shows. */
  #stained = 0;
  #veiled = 0;

  constructor(
    painter: TerrainPainter,
    region: Box,
    shaded: ShadedGround,
    scenery: Scenery,
    { stains, veil }: { stains: ShownStains; veil: ShownVeil },
  ) {
    const { pixels } = painter;
    this.region = region;
    this.pixels = pixels;
    this.#painter = painter;
    this.#scenery = scenery;
    this.#stains = stains;
    this.#veil = veil;
    this.#grain = shaded.grain;
    this.#ground = painter.paintGround(shaded.image, region, scenery);
    const { width, height } = this.#ground;
    const layerOn = (pen: Pen) => {
      pen.setTransform(1, 0, 0, 1, -region[0] * pixels, -region[1] * pixels);
      return pen;
    };
    this.#whole = layerOn(blankPen(width, height, true));
    this.#props = pixels < FINE ? undefined : layerOn(blankPen(width, height));
    painter.drawProps(
      this.#props ?? layerOn(penFor(this.#ground)),
      region,
      scenery,
      this.#props ? stains.ruins : [],
    );
    this.#restain();
    this.#layTogether(region);
    [this.#stained, this.#veiled] = [stains.version.peek(), veil.version.peek()];
  }

  draw(pen: Pen, box: Box): void {
    const [stained, veiled] = [this.#stains.version.value, this.#veil.version.value];
    const parts = [
      ...(stained === this.#stained ? [] : [this.#restain(), this.#replant()]),
      ...(veiled === this.#veiled ? [] : [this.#changedFog()]),
    ];
    for (const part of parts) if (part) this.#layTogether(part);
    [this.#stained, this.#veiled] = [stained, veiled];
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
      this.#veil.draw(this.#whole, this.pixels);
    });
  }

  /** The tiles, in the region or within `margin` of it, that have changed since a version. */
  #missed(changed: Uint32Array, since: number, margin: number): Point[] {
    const [[left, top, width, height], { map }] = [this.region, this.#stains];
    const tiles: Point[] = [];
    for (let y = Math.max(0, top - margin); y < Math.min(map.height, top + height + margin); y++)
      for (let x = Math.max(0, left - margin); x < Math.min(map.width, left + width + margin); x++)
        if ((changed[y * map.width + x] ?? 0) > since) tiles.push([x, y]);
    return tiles;
  }

  /** Gives the part that it painted, as `#replant` does. */
  #restain(): Box | undefined {
    const tiles = this.#missed(this.#stains.groundChanged, this.#stained, 0);
    if (tiles.length === 0) return undefined;
    const [[left, top, width, height], pixels] = [this.region, groundPixels(this.pixels)];
    this.#blight ??= {
      image: new ImageData(width * pixels, height * pixels),
      pen: blankPen(width * pixels, height * pixels),
      grain: this.#grain,
      corner: [left, top],
    };
    for (const [x, y] of tiles) this.#painter.stains.paintTile(this.#blight, this.#stains, x, y);
    const [x, y, across, down] = boundsOf(tiles);
    const { pen, image } = this.#blight;
    pen.putImageData(image, 0, 0, (x - left) * pixels, (y - top) * pixels, across * pixels, down * pixels);
    return [x, y, across, down];
  }

  #changedFog(): Box | undefined {
    const tiles = this.#missed(this.#veil.changed, this.#veiled, VEIL_BLUR);
    return tiles.length === 0 ? undefined : boundsOf(tiles, VEIL_BLUR);
  }

  #replant(): Box | undefined {
    const pen = this.#props;
    const tiles = pen ? this.#missed(this.#stains.ruinsChanged, this.#stained, 1) : [];
    if (!pen || tiles.length === 0) return undefined;
    const part = boundsOf(tiles, 1);
    this.#within(pen, part, () => this.#painter.drawProps(pen, part, this.#scenery, this.#stains.ruins));
    return part;
  }
}
