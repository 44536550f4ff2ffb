import { contains, EIGHT_WAYS, indexOf, offset, type Point, type Size } from "../../../core/grid.ts";
import { scramble } from "../../../core/hash.ts";
import { clamp } from "../../../core/numbers.ts";
import { remembered } from "../../../core/remembered.ts";
import { type GameMap, tileCode } from "../../../maps/terrain.ts";
import { IN_SIGHT, NEVER_SEEN } from "../../../overworld/fog/memory.ts";
import { isolated, type Pen, paintedCanvas } from "../../art/pen.ts";
import type { Veil } from "../map/scene.ts";
import { SoftMask } from "../terrain/soft-mask.ts";

const SEA = tileCode("sea");
/** Tiles beyond the map's edge, over which the veil thins out. */
const MARGIN = 2;
const MOST_PIXELS = 50_000;
const FINEST = 4;

/** Dusk lies on all that is out of sight, and banks of mist on what has never been seen. */
const DUSK = { red: 16, green: 26, blue: 58, opacity: 0.4 };
const MIST = { red: 196, green: 212, blue: 240, opacity: 0.26 };
/** A bank's size, in tiles. */
const BANK: Point = [3.6, 1.7];

/** A pixel over land: where it is, in tiles, how much of it is land, and how thick mist would lie. */
interface Spot {
  readonly pixel: number;
  readonly x: number;
  readonly y: number;
  readonly land: number;
  readonly bank: number;
}

/** What does not change with sight. */
interface Sheet extends Size {
  readonly spots: readonly Spot[];
}

function maskOf({ width, height }: GameMap, valueAt: (x: number, y: number) => number): SoftMask {
  const edge = MARGIN + 1;
  return new SoftMask([-edge, -edge, width + 2 * edge, height + 2 * edge], valueAt);
}

function sheetOf(map: GameMap): Sheet {
  const scale = clamp(Math.floor(Math.sqrt(MOST_PIXELS / map.tiles.length)), 1, FINEST);
  const [width, height] = [(map.width + 2 * MARGIN) * scale, (map.height + 2 * MARGIN) * scale];
  const isLand = (tile: Point) => contains(map, tile) && map.tiles[indexOf(map, tile)] !== SEA;
  const shore = maskOf(map, (x, y) =>
    isLand([x, y]) ? 1 : 0.7 * Number(EIGHT_WAYS.some((step) => isLand(offset([x, y], step)))),
  );
  const noise = maskOf(map, (x, y) => scramble(y * map.width + x) / 2 ** 32);
  const spots: Spot[] = [];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const x = ((pixel % width) + 0.5) / scale - MARGIN;
    const y = (Math.floor(pixel / width) + 0.5) / scale - MARGIN;
    const land = shore.at(x, y);
    if (land === 0) continue;
    const depth = 0.75 * noise.at(x / BANK[0], y / BANK[1]) + 0.25 * noise.at(x, y);
    spots.push({ pixel, x, y, land, bank: clamp(3.2 * (depth - 0.4), 0.1, 1) });
  }
  return { width, height, spots };
}

/** One mask serves for both: from 0 to 1 dusk falls, and from 1 to 2 mist gathers. */
const depthOf = (age: number | undefined) => (age === NEVER_SEEN ? 2 : Number(age !== IN_SIGHT));

function paintVeil(map: GameMap, { width, height, spots }: Sheet, sight: Uint8Array): HTMLCanvasElement {
  const depths = maskOf(map, (x, y) =>
    depthOf(sight[clamp(y, 0, map.height - 1) * map.width + clamp(x, 0, map.width - 1)]),
  );
  const image = new ImageData(width, height);
  const { data } = image;
  for (const { pixel, x, y, land, bank } of spots) {
    const depth = depths.at(x, y);
    if (depth === 0) continue;
    const mist = MIST.opacity * Math.max(0, depth - 1) * bank;
    const dusk = DUSK.opacity * Math.min(1, depth) * (1 - mist);
    const opacity = mist + dusk;
    data[4 * pixel] = (MIST.red * mist + DUSK.red * dusk) / opacity;
    data[4 * pixel + 1] = (MIST.green * mist + DUSK.green * dusk) / opacity;
    data[4 * pixel + 2] = (MIST.blue * mist + DUSK.blue * dusk) / opacity;
    data[4 * pixel + 3] = 255 * opacity * land;
  }
  return paintedCanvas(width, height, (pen) => pen.putImageData(image, 0, 0));
}

/** Mixing two small pictures costs less than laying both over the whole screen. */
function blended(first: HTMLCanvasElement, second: HTMLCanvasElement, ofFirst: number): HTMLCanvasElement {
  return paintedCanvas(first.width, first.height, (pen) => {
    pen.globalCompositeOperation = "lighter";
    pen.globalAlpha = ofFirst;
    pen.drawImage(first, 0, 0);
    pen.globalAlpha = 1 - ofFirst;
    pen.drawImage(second, 0, 0);
  });
}

/** Paints each sight once. Most turns only make memories older, which leaves the picture as it was. */
class VeilPictures {
  readonly #map: GameMap;
  readonly #sheet: Sheet;
  readonly #painted = new WeakMap<Uint8Array, HTMLCanvasElement>();
  #last?: Uint8Array;

  constructor(map: GameMap) {
    this.#map = map;
    this.#sheet = sheetOf(map);
  }

  of(sight: Uint8Array): HTMLCanvasElement {
    return remembered(this.#painted, sight, () => {
      const last = this.#last;
      this.#last = sight;
      const alike = last?.every((age, index) => depthOf(age) === depthOf(sight[index]));
      return last && alike ? this.of(last) : paintVeil(this.#map, this.#sheet, sight);
    });
  }
}

/** By the terrain, which is made anew when the page loses its pictures. */
const veils = new WeakMap<object, VeilPictures>();

/** The map and the minimap share the pictures. */
export function veilPicture(terrain: { readonly map: GameMap }, { sight, fading }: Veil): HTMLCanvasElement {
  const pictures = remembered(veils, terrain, () => new VeilPictures(terrain.map));
  if (fading?.opacity === 1) return pictures.of(fading.sight);
  const [before, now] = [pictures.of(fading?.sight ?? sight), pictures.of(sight)];
  return fading && before !== now ? blended(before, now, fading.opacity) : now;
}

/** The pen works in tiles. */
export function drawVeil(pen: Pen, map: Size, picture: HTMLCanvasElement): void {
  isolated(pen, () => {
    pen.imageSmoothingEnabled = true;
    pen.imageSmoothingQuality = "low";
    pen.drawImage(picture, -MARGIN, -MARGIN, map.width + 2 * MARGIN, map.height + 2 * MARGIN);
  });
}
