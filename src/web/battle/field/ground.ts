import { createNoise2D } from "simplex-noise";
import type { Point, Size } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import { fraction, type Random } from "../../../core/random.ts";
import { type Channels, lit, parseColour } from "../../art/colour.ts";
import { easeInOut } from "../../art/easing.ts";
import { type Pen, paintedCanvas } from "../../art/pen.ts";
import { drawRock, drawTuft } from "../../art/scenery.ts";
import { type Box, circle, ellipse, rounded, shape } from "../../art/shapes.ts";
import type { Landscape } from "./landscapes.ts";
import { anywhere, beyondBoard } from "./scatter.ts";
import { TILE } from "./view.ts";

/** The soil is smooth, so it is worked out coarsely and stretched. */
const GRAIN = 4;
const LITTER_PER_TILE = 4.4;

function ramp(from: number, to: number, value: number): number {
  return easeInOut(clamp((value - from) / (to - from), 0, 1));
}

/** How far a point lies from the middle of the trail that winds along the board. */
function offTrail(board: Size, [x, y]: Point): number {
  const [length, breadth] = board.width > board.height ? [x, y] : [y, x];
  return Math.abs(
    breadth - (Math.min(board.width, board.height) * TILE) / 2 - Math.sin(length / 170 + 1.5) * 46,
  );
}

function drawSoil(pen: Pen, board: Size, area: Box, landscape: Landscape, random: Random): void {
  const noise = createNoise2D(() => fraction(random));
  const [left, top, width, height] = area;
  const [dark, light] = [parseColour(landscape.ground[0]), parseColour(landscape.ground[1])];
  const [trail, beyond] = [parseColour(landscape.trail), parseColour(landscape.beyond)];
  const soil = paintedCanvas(width / GRAIN, height / GRAIN, (soilPen) => {
    const image = soilPen.createImageData(soilPen.canvas.width, soilPen.canvas.height);
    const { data } = image;
    const wash = (at: number, colour: Channels, share: number) => {
      for (let channel = 0; channel < 3; channel++) {
        const under = data[at + channel] ?? 0;
        data[at + channel] = under + ((colour[channel] ?? 0) - under) * share;
      }
    };
    for (let pixel = 0; pixel < image.width * image.height; pixel++) {
      const [x, y] = [left + (pixel % image.width) * GRAIN, top + Math.floor(pixel / image.width) * GRAIN];
      const [broad, fine] = [noise(x / 170, y / 170), noise(x / 30 + 9, y / 30)];
      const [at, outside] = [pixel * 4, beyondBoard(board, [x, y])];
      wash(at, dark, 1);
      wash(at, light, clamp(0.58 + broad * 0.45 + fine * 0.1, 0, 1));
      wash(at, trail, ramp(46, 30, offTrail(board, [x, y]) + fine * 8 + fraction(random) * 5) * 0.75);
      wash(at, beyond, ramp(-130, 10, outside + broad * 40) * 0.24);
      wash(at, beyond, ramp(-12, 46, outside + fine * 8) * (0.82 + broad * 0.14));
      data[at + 3] = 255;
    }
    soilPen.putImageData(image, 0, 0);
  });
  pen.drawImage(soil, ...area);
}

function drawLitter(pen: Pen, board: Size, landscape: Landscape, random: Random): void {
  const { litter, tuft, trail, ground } = landscape;
  for (let piece = 0; piece < board.width * board.height * LITTER_PER_TILE; piece++) {
    const at: Point = [anywhere(random, 0, board.width * TILE), anywhere(random, 8, board.height * TILE)];
    const [x, y] = at;
    const bare = litter === "grit" || litter === "flagstones" || offTrail(board, at) < 36;
    if (bare && piece % 14) {
      if (piece % 29 === 1) drawRock(pen, at, anywhere(random, 3, 6), ground[0]);
      else if (piece % 9 === 1)
        shape(pen, `M${x} ${y}l7 3l5 -2l8 4m-13 -2l2 6`, { stroke: "#1A101826", width: 1.2 });
      else
        ellipse(pen, at, anywhere(random, 1.5, 3.5), 1.6, {
          fill: `${lit(trail, piece % 2 ? -0.3 : 0.3)}77`,
        });
    } else if (piece % 8 || bare) {
      drawTuft(pen, at, anywhere(random, 4, 7), piece % 3 ? `${tuft}90` : `${lit(ground[1], 0.35)}90`);
    } else if (litter === "puddles") {
      ellipse(pen, at, anywhere(random, 9, 22), 6, { fill: "#3C6A6299", stroke: "#B4D6A844", width: 1.5 });
    } else {
      const fill = piece % 16 ? "#FFF8DC" : "#F7D560";
      for (const petal of [0, 1, 2]) circle(pen, [x + petal * 5, y + (petal % 2) * 5], 1.8, { fill });
    }
  }
}

/** Fills `area`, in which the board's top left corner is the origin. */
export function drawGround(pen: Pen, board: Size, area: Box, landscape: Landscape, random: Random): void {
  drawSoil(pen, board, area, landscape, random);
  for (let row = 0; row < board.height; row++) {
    for (let column = 0; column < board.width; column++) {
      const [x, y] = [column * TILE, row * TILE];
      const fill = (column + row) % 2 ? "#14281E14" : "#FFFBE014";
      rounded(pen, [x + 1.5, y + 1.5, TILE - 3, TILE - 3], 7, { fill, stroke: "#14241F44", width: 1.5 });
      shape(pen, `M${x + 8} ${y + 3.5}h${TILE - 16}`, { stroke: "#FFFFFF22", width: 1.5 });
      if (landscape.litter !== "flagstones") continue;
      const [upper, lower] = [anywhere(random, 24, 60), anywhere(random, 24, 60)];
      const joints = `M${x + 3} ${y + 42}h78M${x + upper} ${y + 3}v39M${x + lower} ${y + 42}v39`;
      shape(pen, joints, { stroke: "#1A14201C", width: 1.5 });
    }
  }
  drawLitter(pen, board, landscape, random);
  rounded(pen, [-2, -2, board.width * TILE + 4, board.height * TILE + 4], 9, { stroke: "#0C201C66" });
}
