import { contains, EIGHT_WAYS, indexOf, offset, type Point } from "../../../core/grid.ts";
import { scramble } from "../../../core/hash.ts";
import { clamp } from "../../../core/numbers.ts";
import { type GameMap, tileCode } from "../../../maps/terrain.ts";
import { IN_SIGHT, NEVER_SEEN } from "../../../overworld/fog/memory.ts";
import { isolated, type Pen, paintedCanvas } from "../../art/pen.ts";
import type { Box } from "../../art/shapes.ts";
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

/** What does not change with sight: for each pixel, how much of it is land, and how thick mist would lie. */
interface Sheet {
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly land: Float32Array;
  readonly banks: Float32Array;
}

function maskOf({ width, height }: GameMap, valueAt: (tile: Point) => number): SoftMask {
  const edge = MARGIN + 1;
  const region: Box = [-edge, -edge, width + 2 * edge, height + 2 * edge];
  return new SoftMask(region, (x, y) => valueAt([x, y]));
}

function sampled(
  { scale, width, height }: Omit<Sheet, "land" | "banks">,
  at: (x: number, y: number) => number,
) {
  const values = new Float32Array(width * height);
  for (let index = 0; index < values.length; index++)
    values[index] = at(
      ((index % width) + 0.5) / scale - MARGIN,
      (Math.floor(index / width) + 0.5) / scale - MARGIN,
    );
  return values;
}

function sheetOf(map: GameMap): Sheet {
  const scale = clamp(Math.floor(Math.sqrt(MOST_PIXELS / map.tiles.length)), 1, FINEST);
  const size = { scale, width: (map.width + 2 * MARGIN) * scale, height: (map.height + 2 * MARGIN) * scale };
  const isLand = (tile: Point) => contains(map, tile) && map.tiles[indexOf(map, tile)] !== SEA;
  const shore = maskOf(map, (tile) =>
    isLand(tile) ? 1 : 0.7 * Number(EIGHT_WAYS.some((step) => isLand(offset(tile, step)))),
  );
  const noise = maskOf(map, (tile) => scramble(indexOf(map, tile)) / 2 ** 32);
  const bankAt = (x: number, y: number) => {
    const depth = 0.75 * noise.at(x / BANK[0], y / BANK[1]) + 0.25 * noise.at(x, y);
    return clamp(3.2 * (depth - 0.4), 0.1, 1);
  };
  return { ...size, land: sampled(size, (x, y) => shore.at(x, y)), banks: sampled(size, bankAt) };
}

function paintVeil(map: GameMap, sheet: Sheet, sight: Uint8Array): HTMLCanvasElement {
  const where = (holds: (age: number | undefined) => boolean) => {
    const mask = maskOf(map, ([x, y]) =>
      Number(holds(sight[clamp(y, 0, map.height - 1) * map.width + clamp(x, 0, map.width - 1)])),
    );
    return sampled(sheet, (x, y) => mask.at(x, y));
  };
  const [hidden, unknown] = [where((age) => age !== IN_SIGHT), where((age) => age === NEVER_SEEN)];
  const image = new ImageData(sheet.width, sheet.height);
  const { data } = image;
  for (let index = 0; index < hidden.length; index++) {
    const mist = MIST.opacity * (unknown[index] ?? 0) * (sheet.banks[index] ?? 0);
    const dusk = DUSK.opacity * (hidden[index] ?? 0) * (1 - mist);
    const opacity = mist + dusk;
    if (opacity === 0) continue;
    data[4 * index] = (MIST.red * mist + DUSK.red * dusk) / opacity;
    data[4 * index + 1] = (MIST.green * mist + DUSK.green * dusk) / opacity;
    data[4 * index + 2] = (MIST.blue * mist + DUSK.blue * dusk) / opacity;
    data[4 * index + 3] = 255 * opacity * (sheet.land[index] ?? 0);
  }
  return paintedCanvas(sheet.width, sheet.height, (pen) => pen.putImageData(image, 0, 0));
}

const sheets = new WeakMap<GameMap, Sheet>();
/** By the terrain, which is made anew when the page loses its pictures. */
const pictures = new WeakMap<object, WeakMap<Uint8Array, HTMLCanvasElement>>();

/** The pen works in tiles. Each sight is painted once, for the map and the minimap together. */
export function drawVeil(pen: Pen, terrain: { readonly map: GameMap }, { sight, fading }: Veil): void {
  const { map } = terrain;
  const sheet = sheets.get(map) ?? sheetOf(map);
  const painted = pictures.get(terrain) ?? new WeakMap<Uint8Array, HTMLCanvasElement>();
  sheets.set(map, sheet);
  pictures.set(terrain, painted);
  const draw = (ages: Uint8Array, opacity: number) => {
    const picture = painted.get(ages) ?? paintVeil(map, sheet, ages);
    painted.set(ages, picture);
    isolated(pen, () => {
      pen.globalAlpha = opacity;
      pen.imageSmoothingEnabled = true;
      pen.imageSmoothingQuality = "low";
      pen.drawImage(picture, -MARGIN, -MARGIN, map.width + 2 * MARGIN, map.height + 2 * MARGIN);
    });
  };
  if (fading) draw(fading.sight, fading.opacity);
  if (fading?.opacity !== 1) draw(sight, 1 - (fading?.opacity ?? 0));
}
