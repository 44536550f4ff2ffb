import { type Pen, paintedCanvas } from "../../art/pen.ts";

/** Keeps a layer that is slow to draw, once it has stayed the same for two frames. While it moves, nothing is kept. */
export class RestingLayer {
  #inputs: readonly unknown[] = [];
  #picture: HTMLCanvasElement | undefined;

  /** The pen must be in device pixels. `inputs` are all that `draw` depends on. */
  draw(pen: Pen, inputs: readonly unknown[], draw: (pen: Pen) => void): void {
    const { width, height } = pen.canvas;
    const resting = inputs.every((input, index) => input === this.#inputs[index]);
    this.#inputs = inputs;
    this.#picture = resting ? (this.#picture ?? paintedCanvas(width, height, draw)) : undefined;
    if (this.#picture) pen.drawImage(this.#picture, 0, 0);
    else draw(pen);
  }
}
