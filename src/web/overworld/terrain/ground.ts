import type { NoiseFunction2D } from "simplex-noise";
import { type Channels, parseColour } from "../../art/colour.ts";
import type { Box } from "../../art/shapes.ts";
import * as field from "./ground-samples.ts";
import { type Landscape, TILE } from "./landscape.ts";

export const OPEN_SEA = "#134061";

const DEEP = parseColour("#12395A");
const SEA = parseColour("#1B6486");
const LAGOON = parseColour("#49B9BC");
const FOAM = parseColour("#DDF6EC");
const CLIFF = parseColour("#7A5A3E");
const BEACH = parseColour("#EBD9A0");
const GRASS = parseColour("#5E9F52");
const MEADOW = parseColour("#94BF62");
const FOREST = parseColour("#3F7F47");
const DUNE = parseColour("#DDAE62");
const DUNE_CREST = parseColour("#F2D28B");
const SCREE = parseColour("#948F7C");
const BOG = parseColour("#55683F");
const POOL = parseColour("#357F86");

/** The ground is soft, so beyond this many pixels to a tile it is enlarged instead. */
const FINEST_GROUND = 48;
const MOST_READINGS_PER_TILE = 5;

/** For each pixel, three bytes that blight goes by: how dry it is, how it frays an edge, and how it is lit. */
export const GRAIN_SIZE = 3;

export interface ShadedGround {
  readonly image: ImageData;
  readonly grain: Uint8Array;
}

/** Eases from 0 at `from` to 1 at `to`. */
export function step(from: number, to: number, value: number): number {
  const part = (value - from) / (to - from);
  if (part <= 0) return 0;
  return part >= 1 ? 1 : part * part * (3 - 2 * part);
}

/** One pixel's colour as it is mixed. It is reused, since a screen has millions of pixels. */
class Pigment {
  red = 0.5;
  green = 0.5;
  blue = 0.5;

  add(colour: Channels, amount: number): void {
    this.red += (colour[0] - this.red) * amount;
    this.green += (colour[1] - this.green) * amount;
    this.blue += (colour[2] - this.blue) * amount;
  }

  addBetween(first: Channels, second: Channels, part: number, amount: number): void {
    this.red += (first[0] + (second[0] - first[0]) * part - this.red) * amount;
    this.green += (first[1] + (second[1] - first[1]) * part - this.green) * amount;
    this.blue += (first[2] + (second[2] - first[2]) * part - this.blue) * amount;
  }

  light(factor: number): void {
    this.red *= factor;
    this.green *= factor;
    this.blue *= factor;
  }
}

/** A point of the ground: where it is, in the art's units, and the reading there. */
class Spot {
  x = 0.5;
  y = 0.5;
  /** Where the reading at or before the spot starts in `row`, and how far the spot lies toward the next. */
  start = 0;
  part = 0.5;
  readonly row: Float32Array;

  constructor(row: Float32Array) {
    this.row = row;
  }

  read(quantity: number): number {
    const before = this.row[this.start + quantity] ?? 0;
    return before + ((this.row[this.start + field.READING_SIZE + quantity] ?? 0) - before) * this.part;
  }
}

function mixWater(pigment: Pigment, spot: Spot, noise: NoiseFunction2D): void {
  const shallows = spot.read(field.SHALLOWS);
  const mottle = spot.read(field.MOTTLE);
  pigment.addBetween(DEEP, SEA, Math.min(1, step(0, 0.16, shallows) * 0.75 + mottle * 0.13 + 0.16), 1);
  if (shallows < 0.02) return;
  const cliff = spot.read(field.CLIFF);
  const swell = step(0.012, 0, Math.abs(shallows + mottle * 0.04 - 0.13));
  const surf = step(0.05, 0.09, cliff) * 0.14 + step(0.25, 0.31, cliff) * 0.65;
  pigment.add(LAGOON, step(0.08, 0.55, shallows + mottle * 0.05) * 0.85);
  pigment.add(FOAM, swell * 0.16 * step(-0.3, 0.2, spot.read(field.RIPPLE)) + surf);
  if (cliff < 0.39) return;
  const streak = 0.2 + noise(spot.x / 5, spot.y / 40) * 0.22 - (0.46 - spot.read(field.LAND)) * 0.6;
  pigment.addBetween(CLIFF, DUNE, streak, step(0.39, 0.44, cliff));
}

function mixLand(pigment: Pigment, spot: Spot, noise: NoiseFunction2D, roughness: number): void {
  const { x, y } = spot;
  const fray = roughness * 0.07;
  const desert = spot.read(field.DESERT);
  pigment.addBetween(GRASS, MEADOW, step(-0.75, 0.75, spot.read(field.MOTTLE)), 1);
  pigment.add(FOREST, step(0.2, 0.6, spot.read(field.FOREST) + fray) * 0.9);
  if (desert > 0) {
    const dunes = (y + x * 0.35 + spot.read(field.RIPPLE) * 14) / 19;
    const crest = step(0, 0.85, dunes - Math.floor(dunes)) * 0.7 + 0.15;
    pigment.add(DUNE_CREST, step(0, 0.5, desert) * 0.35);
    pigment.addBetween(DUNE, DUNE_CREST, crest, step(0.36, 0.56, desert + fray));
  }
  pigment.add(SCREE, step(0.2, 0.6, spot.read(field.MOUNTAIN) + fray));
  const swamp = step(0.3, 0.55, spot.read(field.SWAMP) + fray);
  pigment.add(BEACH, step(0.66, 0.58, spot.read(field.LAND)) * (1 - swamp));
  if (swamp > 0) pigment.addBetween(BOG, POOL, step(-0.3, -0.15, noise(x / 26, y / 13)), swamp);
  pigment.light(1 + spot.read(field.SUNLIGHT) + fray * 0.12);
}

export function groundPixels(tileWidth: number): number {
  return Math.min(tileWidth, FINEST_GROUND);
}

/** Sea, coast and soil, pixel by pixel. `region` is in whole tiles, each `tileWidth` pixels wide at most. */
export function shadeGround(landscape: Landscape, region: Box, tileWidth: number): ShadedGround {
  const pixels = groundPixels(tileWidth);
  const [left, top, width, height] = region;
  const perTile = Math.min(MOST_READINGS_PER_TILE, Math.ceil(pixels / 3));
  const readings = field.sampleGround(landscape, region, perTile);
  const rowSize = (width * perTile + 1) * field.READING_SIZE;
  const image = new ImageData(width * pixels, height * pixels);
  const { data, width: columns, height: rows } = image;
  const grain = new Uint8Array(columns * rows * GRAIN_SIZE);
  const [spot, water, soil] = [new Spot(new Float32Array(rowSize)), new Pigment(), new Pigment()];

  for (let row = 0, byte = 0; row < rows; row++) {
    const down = ((row + 0.5) * perTile) / pixels;
    const above = Math.floor(down) * rowSize;
    const lower = down - Math.floor(down);
    for (let index = 0; index < rowSize; index++)
      spot.row[index] =
        (readings[above + index] ?? 0) * (1 - lower) + (readings[above + rowSize + index] ?? 0) * lower;
    spot.y = (top + down / perTile) * TILE;

    for (let column = 0; column < columns; column++, byte += 4) {
      const across = ((column + 0.5) * perTile) / pixels;
      spot.x = (left + across / perTile) * TILE;
      spot.start = Math.floor(across) * field.READING_SIZE;
      spot.part = across - Math.floor(across);
      const dry = step(0.4, 0.46, spot.read(field.LAND));
      if (dry < 1) mixWater(water, spot, landscape.noise);
      if (dry > 0) {
        const roughness = landscape.noise(spot.x / 9, spot.y / 9);
        const start = (byte / 4) * GRAIN_SIZE;
        mixLand(soil, spot, landscape.noise, roughness);
        grain[start] = dry * 255;
        grain[start + 1] = 127.5 + spot.read(field.LOBES) * 88 + roughness * 39;
        grain[start + 2] =
          128 + spot.read(field.SUNLIGHT) * 190 + spot.read(field.MOTTLE) * 36 + roughness * 5;
      }
      data[byte] = water.red + (soil.red - water.red) * dry;
      data[byte + 1] = water.green + (soil.green - water.green) * dry;
      data[byte + 2] = water.blue + (soil.blue - water.blue) * dry;
      data[byte + 3] = 255;
    }
  }
  return { image, grain };
}
