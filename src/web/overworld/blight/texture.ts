import { createRandom } from "../../../core/random.ts";
import { mix } from "../../art/colour.ts";
import { type Pen, paintedCanvas, penFor } from "../../art/pen.ts";
import { FINE, TILE } from "../terrain/landscape.ts";
import { PATTERNS, PERIOD, SPILL } from "./patterns.ts";
import { type BlightStyle, blightStyle } from "./styles.ts";

/** Pixels to a tile in the one drawing of a pattern, from which each zoom's is scaled. */
const DRAWN = 40;

/** Kept as pixels, which a lost canvas context does not blank. */
const drawings = new Map<BlightStyle, ImageData>();

function pixelsOf(side: number, draw: (pen: Pen) => void): ImageData {
  return penFor(paintedCanvas(side, side, draw)).getImageData(0, 0, side, side);
}

function drawPattern({ look, colour }: BlightStyle): ImageData {
  const { soil, draw } = PATTERNS[look];
  const [side, spill] = [PERIOD * DRAWN, (SPILL * DRAWN) / TILE];
  const marks = paintedCanvas(side + 2 * spill, side + 2 * spill, (pen) => {
    pen.setTransform(DRAWN / TILE, 0, 0, DRAWN / TILE, spill, spill);
    draw(pen, colour, createRandom(PERIOD, "cosmetics"));
  });
  return pixelsOf(side, (pen) => {
    pen.fillStyle = mix(soil, colour, 0.1);
    pen.fillRect(0, 0, side, side);
    for (const x of [-side, 0, side])
      for (const y of [-side, 0, side]) pen.drawImage(marks, x - spill, y - spill);
  });
}

/** A square of a style's ground, `PERIOD` tiles wide, that repeats without a seam. */
export function textureOf({ look, colour }: BlightStyle, pixels: number): ImageData {
  const plain = blightStyle(look, colour);
  const drawing = drawings.get(plain) ?? drawPattern(plain);
  drawings.set(plain, drawing);
  const source = paintedCanvas(drawing.width, drawing.height, (pen) => pen.putImageData(drawing, 0, 0));
  const side = PERIOD * pixels;
  return pixelsOf(side, (pen) => {
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(source, 0, 0, side, side);
    // From afar the marks are lost, and the colour has to tell whose it is.
    pen.fillStyle = pixels < FINE ? `${colour}30` : "#FFFFFF0D";
    if (pixels < FINE) pen.fillRect(0, 0, side, side);
    else
      for (let edge = 0; edge < side; edge += pixels) {
        pen.fillRect(edge, 0, 1, side);
        pen.fillRect(0, edge, side, 1);
      }
  });
}
