import type { Point } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import { bestBy } from "../../../core/order.ts";
import type { GameMap } from "../../../maps/terrain.ts";
import type { Pen } from "../../art/pen.ts";
import type { Box } from "../../art/shapes.ts";
import { type Dressing, dressingWithin } from "./dressing.ts";
import { OPEN_SEA } from "./ground.ts";
import type { GroundOrder } from "./ground-worker.ts";
import { type Landscape, landscapeOf } from "./landscape.ts";
import { TerrainPainter } from "./paint-terrain.ts";

const CHUNK = 8;
const SEA_MARGIN = 4;
const OVERVIEW_PIXELS = 70_000;
const CACHED_PIXELS = 30_000_000;
/** A second order waits in the worker, so that it does not idle while the page dresses the first. */
const ORDERS_AT_ONCE = 2;

interface Chunk {
  readonly picture: HTMLCanvasElement;
  /** The dressing that it was last found to agree with, and the part of that which shows in it. */
  dressing: Dressing;
  readonly marks: string;
}

/** What is in view: the canvas pixel of the map's top left corner, a tile's width, and the canvas's size. */
export interface Viewport {
  readonly origin: Point;
  readonly pixels: number;
  readonly width: number;
  readonly height: number;
}

function squaresIn({ origin, pixels, width, height }: Viewport, border: number): Box[] {
  const chunkAt = (offset: number) => Math.floor(offset / pixels / CHUNK);
  const squares: Box[] = [];
  for (let row = chunkAt(-origin[1]) - border; row <= chunkAt(height - origin[1]) + border; row++)
    for (let column = chunkAt(-origin[0]) - border; column <= chunkAt(width - origin[0]) + border; column++)
      squares.push([column * CHUNK, row * CHUNK, CHUNK, CHUNK]);
  return squares;
}

function shownAt({ origin, pixels }: Viewport, [x, y, width, height]: Box): Box {
  return [origin[0] + x * pixels, origin[1] + y * pixels, width * pixels, height * pixels];
}

/**
 * The terrain as cached squares, shaded in a worker. Until a square is painted at the present zoom, its last
 * picture stands in for it, or else a coarse picture of the whole map.
 */
export class TerrainChunks {
  readonly overview: HTMLCanvasElement;
  readonly overviewRegion: Box;
  /** Called when a square in view has been painted. */
  onPainted?: () => void;
  readonly #map: GameMap;
  readonly #landscape: Landscape;
  readonly #chunks = new Map<string, Chunk>();
  readonly #orders: { square: Box; painter: TerrainPainter; dressing: Dressing }[] = [];
  readonly #worker = new Worker(new URL("./ground-worker.ts", import.meta.url), { type: "module" });
  #painter: TerrainPainter;
  #wanted?: { view: Viewport; dressing: Dressing };

  constructor(map: GameMap) {
    const [width, height] = [map.width + 2 * SEA_MARGIN, map.height + 2 * SEA_MARGIN];
    const pixels = clamp(Math.round(Math.sqrt(OVERVIEW_PIXELS / (width * height))), 1, 8);
    this.#map = map;
    this.#landscape = landscapeOf(map);
    this.#painter = new TerrainPainter(this.#landscape, pixels);
    this.overviewRegion = [-SEA_MARGIN, -SEA_MARGIN, width, height];
    this.overview = this.#painter.paint(this.overviewRegion);
    this.#worker.onmessage = ({ data }: MessageEvent<ImageData>) => this.#receive(data);
  }

  draw(pen: Pen, view: Viewport, dressing: Dressing): void {
    const squares = squaresIn(view, 0).map((square) => ({ square, chunk: this.#chunks.get(String(square)) }));
    if (squares.some(({ chunk }) => !chunk)) {
      pen.fillStyle = OPEN_SEA;
      pen.fillRect(0, 0, view.width, view.height);
      pen.drawImage(this.overview, ...shownAt(view, this.overviewRegion));
    }
    for (const { square, chunk } of squares)
      if (chunk) pen.drawImage(chunk.picture, ...shownAt(view, square));
    if (this.#painter.pixels !== view.pixels)
      this.#painter = new TerrainPainter(this.#landscape, view.pixels);
    this.#wanted = { view, dressing };
    this.#orderMore();
  }

  /** Stops painting until the next `draw`. */
  rest(): void {
    this.#wanted = undefined;
  }

  dispose(): void {
    this.#worker.terminate();
  }

  /** Orders what is missing in view, middle first, then one square beyond it on every side. */
  #orderMore(): void {
    if (!this.#wanted) return;
    const { view, dressing } = this.#wanted;
    const nearness = (square: Box) => {
      const [x, y, side] = shownAt(view, square);
      return -Math.max(
        Math.abs(x + side / 2 - view.width / 2) / (view.width + side),
        Math.abs(y + side / 2 - view.height / 2) / (view.height + side),
      );
    };
    while (this.#orders.length < ORDERS_AT_ONCE) {
      const square = bestBy(
        squaresIn(view, 1).filter((candidate) => this.#isWanting(candidate, dressing)),
        nearness,
      );
      if (!square) return;
      const { stains } = dressingWithin(dressing, square);
      this.#orders.push({ square, painter: this.#painter, dressing });
      this.#worker.postMessage({
        map: this.#map,
        stains,
        region: square,
        pixels: view.pixels,
      } satisfies GroundOrder);
    }
  }

  #isWanting(square: Box, dressing: Dressing): boolean {
    if (this.#orders.some((order) => order.square[0] === square[0] && order.square[1] === square[1]))
      return false;
    const chunk = this.#chunks.get(String(square));
    if (chunk?.picture.width !== CHUNK * this.#painter.pixels) return true;
    if (chunk.dressing !== dressing && chunk.marks === JSON.stringify(dressingWithin(dressing, square)))
      chunk.dressing = dressing;
    return chunk.dressing !== dressing;
  }

  #receive(shaded: ImageData): void {
    const order = this.#orders.shift();
    if (!order) return;
    const { square, painter, dressing } = order;
    const marks = dressingWithin(dressing, square);
    const picture = painter.dress(shaded, square, marks);
    this.#chunks.delete(String(square));
    this.#chunks.set(String(square), { picture, dressing, marks: JSON.stringify(marks) });
    if (!this.#wanted) return;
    const { view } = this.#wanted;
    this.#forgetOldest(new Set(squaresIn(view, 1).map(String)));
    this.#orderMore();
    if (squaresIn(view, 0).map(String).includes(String(square))) this.onPainted?.();
  }

  #forgetOldest(needed: ReadonlySet<string>): void {
    let kept = 0;
    for (const [key, { picture }] of [...this.#chunks].reverse()) {
      kept += picture.width * picture.height;
      if (kept > CACHED_PIXELS && !needed.has(key)) this.#chunks.delete(key);
    }
  }
}
