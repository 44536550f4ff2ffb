import { signal } from "@preact/signals";
import { contains, EIGHT_WAYS, indexOf, offset, type Point, pointAt } from "../../../core/grid.ts";
import { scramble } from "../../../core/hash.ts";
import { clamp } from "../../../core/numbers.ts";
import { type GameMap, tileCode } from "../../../maps/terrain.ts";
import { IN_SIGHT, NEVER_SEEN } from "../../../overworld/fog/memory.ts";
import { blankPen, type Pen } from "../../art/pen.ts";
import { boundsOf } from "../map/regions.ts";
import { SoftMask } from "../terrain/soft-mask.ts";

const SEA = tileCode("sea");
/** Tiles beyond the map's edge, over which the veil thins out. */
const MARGIN = 2;
/** A tile's fog is blurred this many tiles around it. */
export const VEIL_BLUR = 2;
const MOST_PIXELS = 50_000;
const FINEST = 4;

/** Dusk lies on all that is out of sight, and banks of mist on what has never been seen. */
const DUSK = { red: 16, green: 26, blue: 58, opacity: 0.4 };
const MIST = { red: 196, green: 212, blue: 240, opacity: 0.26 };
/** A bank's size, in tiles. */
const BANK: Point = [3.6, 1.7];

/** A pixel over land: where it is, in tiles, how much of it is land, and how thick mist would lie. */
interface LandPixel {
  readonly pixel: number;
  readonly x: number;
  readonly y: number;
  readonly land: number;
  readonly bank: number;
}

interface VeilPicture {
  readonly landPixels: readonly LandPixel[];
  readonly image: ImageData;
  readonly pen: Pen;
}

function maskOf({ width, height }: GameMap, valueAt: (x: number, y: number) => number): SoftMask {
  const edge = MARGIN + 1;
  return new SoftMask([-edge, -edge, width + 2 * edge, height + 2 * edge], valueAt);
}

function pictureOf(map: GameMap): VeilPicture {
  const scale = clamp(Math.floor(Math.sqrt(MOST_PIXELS / map.tiles.length)), 1, FINEST);
  const [width, height] = [(map.width + 2 * MARGIN) * scale, (map.height + 2 * MARGIN) * scale];
  const isLand = (tile: Point) => contains(map, tile) && map.tiles[indexOf(map, tile)] !== SEA;
  const shore = maskOf(map, (x, y) =>
    isLand([x, y]) ? 1 : 0.7 * Number(EIGHT_WAYS.some((step) => isLand(offset([x, y], step)))),
  );
  const noise = maskOf(map, (x, y) => scramble(y * map.width + x) / 2 ** 32);
  const landPixels: LandPixel[] = [];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const x = ((pixel % width) + 0.5) / scale - MARGIN;
    const y = (Math.floor(pixel / width) + 0.5) / scale - MARGIN;
    const land = shore.at(x, y);
    if (land === 0) continue;
    const depth = 0.75 * noise.at(x / BANK[0], y / BANK[1]) + 0.25 * noise.at(x, y);
    landPixels.push({ pixel, x, y, land, bank: clamp(3.2 * (depth - 0.4), 0.1, 1) });
  }
  return { landPixels, image: new ImageData(width, height), pen: blankPen(width, height) };
}

/** One mask serves for both: from 0 to 1 dusk falls, and from 1 to 2 mist gathers. */
const depthOf = (age: number) => (age === NEVER_SEEN ? 2 : Number(age !== IN_SIGHT));

function paintPixels({ data }: ImageData, landPixels: readonly LandPixel[], depths: SoftMask): void {
  for (const { pixel, x, y, land, bank } of landPixels) {
    const depth = depths.at(x, y);
    const mist = MIST.opacity * Math.max(0, depth - 1) * bank;
    const dusk = DUSK.opacity * Math.min(1, depth) * (1 - mist);
    const opacity = mist + dusk;
    data[4 * pixel + 3] = 255 * opacity * land;
    if (opacity === 0) continue;
    data[4 * pixel] = (MIST.red * mist + DUSK.red * dusk) / opacity;
    data[4 * pixel + 1] = (MIST.green * mist + DUSK.green * dusk) / opacity;
    data[4 * pixel + 2] = (MIST.blue * mist + DUSK.blue * dusk) / opacity;
  }
}

/**
 * The fog of war as it is on show. Stretching it over the screen takes longer than drawing all the land, so every
 * picture of the land has it laid in, and lays again only the tiles that changed.
 */
export class ShownVeil {
  /** Rises with every change. A canvas that reads it is drawn again. */
  readonly version = signal(0);
  /** For each tile, the version in which it last changed. */
  readonly changed: Uint32Array;
  readonly #map: GameMap;
  readonly #depths: Float32Array;
  /** A map without fog never needs one. */
  #picture: VeilPicture | undefined;

  constructor(map: GameMap) {
    this.#map = map;
    this.#depths = new Float32Array(map.tiles.length);
    this.changed = new Uint32Array(map.tiles.length);
  }

  /** Gives the frame of a tween from what is on show to `sight`. Without one, all is in sight. */
  turnTo(sight: Uint8Array | undefined): (progress: number) => void {
    const shifts: { index: number; from: number; to: number }[] = [];
    this.#depths.forEach((from, index) => {
      const to = depthOf(sight?.[index] ?? IN_SIGHT);
      if (from !== to) shifts.push({ index, from, to });
    });
    // Most turns only make memories older, which leaves the veil as it was.
    if (shifts.length === 0) return () => {};
    this.#picture ??= pictureOf(this.#map);
    const { landPixels, image, pen } = this.#picture;
    const tiles = shifts.map(({ index }) => pointAt(this.#map, index));
    const [left, top, width, height] = boundsOf(tiles, VEIL_BLUR);
    const near = landPixels.filter(
      ({ x, y }) => x >= left && y >= top && x < left + width && y < top + height,
    );
    return (progress) => {
      const version = this.version.peek() + 1;
      for (const { index, from, to } of shifts) {
        this.#depths[index] = from + (to - from) * progress;
        this.changed[index] = version;
      }
      const depths = new SoftMask([left - 1, top - 1, width + 2, height + 2], (x, y) => this.#depthAt(x, y));
      paintPixels(image, near, depths);
      pen.putImageData(image, 0, 0);
      this.version.value = version;
    };
  }

  /** `pixels` is the width of a tile. */
  draw(pen: Pen, pixels: number): void {
    if (!this.#picture) return;
    const [width, height] = [this.#map.width + 2 * MARGIN, this.#map.height + 2 * MARGIN];
    pen.drawImage(
      this.#picture.pen.canvas,
      -MARGIN * pixels,
      -MARGIN * pixels,
      width * pixels,
      height * pixels,
    );
  }

  /** Beyond the map, the tiles of its edge go on. */
  #depthAt(x: number, y: number): number {
    const { width, height } = this.#map;
    return this.#depths[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)] ?? 0;
  }
}
