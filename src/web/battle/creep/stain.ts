import { createNoise2D } from "simplex-noise";
import { type Point, pointAt, type Size } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import { createRandom, fraction } from "../../../core/random.ts";
import { lit, mix } from "../../art/colour.ts";
import { easeInOut } from "../../art/easing.ts";
import { isolated, type Pen, paintedCanvas, penFor, placed } from "../../art/pen.ts";
import { circle, rounded, shape } from "../../art/shapes.ts";
import { PATTERNS, PERIOD } from "../../overworld/blight/patterns.ts";
import type { BlightStyle } from "../../overworld/blight/styles.ts";
import { TILE as ISLAND_TILE } from "../../overworld/terrain/landscape.ts";
import { centreOf, TILE, type View } from "../field/view.ts";
import { contoursOf } from "./contour.ts";

/** The outline is found on a grid this fine, which reaches `MARGIN` past the board. */
const STEP = TILE / 12;
const MARGIN = 4 * STEP;
/** A tile's creep fades out over this distance to either side of its edge. */
const SOFTNESS = 27;
/** Under a half, so that tiles which touch at a corner are joined by a neck. */
const EDGE_DEPTH = 0.45;
const PATTERN_SCALE = 1.75;

const weightAt = (away: number) =>
  easeInOut(clamp((TILE / 2 + SOFTNESS - Math.abs(away)) / (2 * SOFTNESS), 0, 1));

/** The creep on one board, as one body. It is painted again only when some tile's amount has changed. */
export class Stain {
  readonly #view: View;
  readonly #board: Size;
  readonly #style: BlightStyle;
  readonly #density: number;
  readonly #size: Size;
  readonly #grid: Size;
  #fray: Float32Array | undefined;
  #soil: HTMLCanvasElement | undefined;
  #layer: HTMLCanvasElement | undefined;
  #painted = { amounts: "", outline: new Path2D() };

  /** `density` is device pixels to one unit of the pen. */
  constructor(view: View, board: Size, style: BlightStyle, density: number) {
    this.#view = view;
    this.#board = board;
    this.#style = style;
    this.#density = density;
    this.#size = { width: view.width * TILE + 2 * MARGIN, height: view.height * TILE + 2 * MARGIN };
    this.#grid = { width: this.#size.width / STEP + 1, height: this.#size.height / STEP + 1 };
  }

  /** `amounts` run from 0 to 1, by tile. */
  draw(pen: Pen, amounts: readonly number[], time: number): void {
    if (!amounts.some((amount) => amount > 0)) return;
    this.#layer ??= this.#sheet(() => undefined);
    if (this.#painted.amounts !== amounts.join()) {
      this.#painted = { amounts: amounts.join(), outline: this.#outlineOf(amounts) };
      this.#paint(penFor(this.#layer), this.#painted.outline);
    }
    const { colour } = this.#style;
    pen.drawImage(this.#layer, -MARGIN, -MARGIN, this.#size.width, this.#size.height);
    isolated(pen, () => {
      const opacity = pen.globalAlpha;
      pen.globalAlpha = opacity * (0.5 + 0.4 * Math.sin(time * 2.2));
      shape(pen, this.#painted.outline, { stroke: lit(colour, 0.7), width: 1.6 });
      for (const [index, amount] of amounts.entries()) {
        if (amount < 1) continue;
        const [x, y] = centreOf(this.#view, pointAt(this.#board, index));
        const age = time * 0.55 + index * 0.37;
        const [nth, swell] = [Math.floor(age) + index, age % 1];
        pen.globalAlpha = opacity * (1 - swell ** 4) * 0.8;
        const at: Point = [x + Math.sin(nth * 12.9) * 25, y + Math.cos(nth * 7.3) * 25];
        circle(pen, at, 0.5 + swell * 6, { fill: `${colour}40`, stroke: lit(colour, 0.3), width: 1.3 });
      }
    });
  }

  #sheet(draw: (pen: Pen) => void): HTMLCanvasElement {
    return paintedCanvas(this.#size.width * this.#density, this.#size.height * this.#density, (pen) => {
      pen.scale(this.#density, this.#density);
      pen.translate(MARGIN, MARGIN);
      draw(pen);
    });
  }

  #makeFray(): Float32Array {
    const random = createRandom(0, "cosmetics");
    const noise = createNoise2D(() => fraction(random));
    return Float32Array.from({ length: this.#grid.width * this.#grid.height }, (_, index) => {
      const [x, y] = pointAt(this.#grid, index);
      return noise(x / 7, y / 7) * 0.13 + noise(x / 3 + 40, y / 3) * 0.07 - EDGE_DEPTH;
    });
  }

  #outlineOf(amounts: readonly number[]): Path2D {
    this.#fray ??= this.#makeFray();
    const depths = this.#fray.slice();
    const reach = Math.floor((TILE / 2 + SOFTNESS) / STEP);
    for (const [index, amount] of amounts.entries()) {
      if (amount <= 0) continue;
      const [x, y] = centreOf(this.#view, pointAt(this.#board, index));
      const middle = ((y + MARGIN) / STEP) * this.#grid.width + (x + MARGIN) / STEP;
      for (let down = -reach; down <= reach; down++) {
        for (let across = -reach; across <= reach; across++) {
          const at = middle + down * this.#grid.width + across;
          depths[at] = (depths[at] ?? 0) + amount * weightAt(across * STEP) * weightAt(down * STEP);
        }
      }
    }
    const outline = new Path2D();
    for (const loop of contoursOf(this.#grid, depths)) {
      for (const [step, [x, y]] of loop.entries())
        outline[step ? "lineTo" : "moveTo"](x * STEP - MARGIN, y * STEP - MARGIN);
      outline.closePath();
    }
    return outline;
  }

  #makeSoil(): HTMLCanvasElement {
    const { look, colour } = this.#style;
    const { soil, draw } = PATTERNS[look];
    const { width, height } = this.#size;
    const period = PERIOD * ISLAND_TILE * PATTERN_SCALE;
    return this.#sheet((pen) => {
      rounded(pen, [-MARGIN, -MARGIN, width, height], 0, { fill: mix(soil, colour, 0.1) });
      for (let y = -MARGIN; y < height - MARGIN; y += period)
        for (let x = -MARGIN; x < width - MARGIN; x += period)
          placed(pen, [x, y], PATTERN_SCALE, () => draw(pen, colour, createRandom(PERIOD, "cosmetics")));
      for (let x = 0; x < width; x += TILE) shape(pen, `M${x} 0v${height}`, { stroke: "#FFFFFF1A" });
      for (let y = 0; y < height; y += TILE) shape(pen, `M0 ${y}h${width}`, { stroke: "#FFFFFF1A" });
    });
  }

  /** Withered grass, a dark lip, the glowing rim and its light on the soil, as on the island. */
  #paint(pen: Pen, outline: Path2D): void {
    const { colour } = this.#style;
    const { width, height } = this.#size;
    this.#soil ??= this.#makeSoil();
    const soil = this.#soil;
    pen.clearRect(-MARGIN, -MARGIN, width, height);
    shape(pen, outline, { stroke: "#4A3D2250", width: 22 });
    shape(pen, outline, { stroke: `${lit(colour, -0.86)}D0`, width: 9 });
    isolated(pen, () => {
      pen.clip(outline);
      pen.drawImage(soil, -MARGIN, -MARGIN, width, height);
      for (const glow of [26, 12]) shape(pen, outline, { stroke: `${colour}24`, width: glow });
    });
    shape(pen, outline, { stroke: colour, width: 3.2 });
  }
}
