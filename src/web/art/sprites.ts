import type { Point } from "../../core/grid.ts";
import { type Pen, paintedCanvas } from "./pen.ts";

/** Pictures that are drawn once and then stamped. Make a new set when the scale changes. */
export class Sprites {
  readonly #drawn = new Map<string, HTMLCanvasElement>();
  readonly #density: number;

  /** `density` is device pixels to one unit of the pen that stamps them. */
  constructor(density: number) {
    this.#density = density;
  }

  /** `draw` paints around the origin, within a square `extent` wide. `key` names all that it depends on. */
  stamp(pen: Pen, key: string, centre: Point, extent: number, draw: (pen: Pen) => void): void {
    let sprite = this.#drawn.get(key);
    if (!sprite) {
      const pixels = Math.ceil(extent * this.#density);
      sprite = paintedCanvas(pixels, pixels, (spritePen) => {
        spritePen.translate(pixels / 2, pixels / 2);
        spritePen.scale(pixels / extent, pixels / extent);
        draw(spritePen);
      });
      this.#drawn.set(key, sprite);
    }
    pen.drawImage(sprite, centre[0] - extent / 2, centre[1] - extent / 2, extent, extent);
  }
}
