import { clamp } from "../../../core/numbers.ts";
import { bestBy } from "../../../core/order.ts";
import { createRandom, fraction } from "../../../core/random.ts";
import { type GameMap, TILES } from "../../../maps/terrain.ts";
import { isolated, type Pen } from "../../art/pen.ts";
import type { Box } from "../../art/shapes.ts";
import { WorkerClient } from "../../kit/worker.ts";
import { ShownStains } from "../blight/shown-stains.ts";
import { ShownVeil } from "../fog/shown-veil.ts";
import { OPEN_SEA, shadeGround } from "./ground.ts";
import type { GroundApi } from "./ground-worker.ts";
import { type Landscape, landscapeOf, type Survey } from "./landscape.ts";
import { TerrainPainter } from "./paint-terrain.ts";
import { Props } from "./props.ts";
import { NO_SCENERY, type Scenery, sceneryWithin } from "./scenery.ts";
import { CHUNK, isAmong, shownAt, squaresIn, type Viewport } from "./squares.ts";
import { TerrainPicture } from "./terrain-picture.ts";

const NOISE_SEED = 11;
/** Simplex noise shuffles a table this long. */
const NOISE_DRAWS = 256;
const SEA_MARGIN = 4;
const OVERVIEW_PIXELS = 70_000;
const CACHED_PIXELS = 10_000_000;
/** A second order waits in the worker, so that it does not idle while the page finishes the first. */
const ORDERS_AT_ONCE = 2;
const RETRY_MS = 10_000;

interface Chunk {
  readonly picture: TerrainPicture;
  /** The scenery that it was last found to agree with, and the part of that which shows in it. */
  scenery: Scenery;
  readonly marks: string;
}

/**
 * The terrain as cached squares, shaded in a worker. Until a square is painted at the present zoom, its last
 * picture stands in for it, or else a coarse picture of the whole map.
 */
export class TerrainChunks {
  readonly overview: TerrainPicture;
  readonly stains: ShownStains;
  readonly veil: ShownVeil;
  /** Called when a square in view has been painted. */
  onPainted?: () => void;
  /** Called when the worker fails. The coarse picture then stands in until a later try succeeds. */
  onFailed?: () => void;
  readonly map: GameMap;
  readonly #survey: Survey;
  readonly #landscape: Landscape;
  readonly #props: Props;
  readonly #chunks = new Map<string, Chunk>();
  readonly #ordered = new Set<string>();
  readonly #worker = new WorkerClient<GroundApi>(
    () => new Worker(new URL("./ground-worker.ts", import.meta.url), { type: "module" }),
  );
  #failedAt: number | undefined;
  #painter: TerrainPainter;
  #wanted?: { view: Viewport; scenery: Scenery };

  constructor(map: GameMap) {
    const [width, height] = [map.width + 2 * SEA_MARGIN, map.height + 2 * SEA_MARGIN];
    const pixels = clamp(Math.round(Math.sqrt(OVERVIEW_PIXELS / (width * height))), 1, 8);
    this.map = map;
    const random = createRandom(NOISE_SEED, "cosmetics");
    this.#survey = { map, grounds: TILES, luck: Array.from({ length: NOISE_DRAWS }, () => fraction(random)) };
    this.#landscape = landscapeOf(this.#survey);
    this.#props = new Props(this.#landscape);
    this.#painter = new TerrainPainter(this.#landscape, this.#props, pixels);
    this.stains = new ShownStains(map);
    this.veil = new ShownVeil(map);
    const region: Box = [-SEA_MARGIN, -SEA_MARGIN, width, height];
    const ground = shadeGround(this.#landscape, region, pixels);
    this.overview = new TerrainPicture(this.#painter, region, ground, NO_SCENERY, this);
  }

  draw(pen: Pen, view: Viewport, scenery: Scenery): void {
    const missing: Box[] = [];
    for (const square of squaresIn(view, 0)) {
      const chunk = this.#chunks.get(String(square));
      if (chunk) chunk.picture.draw(pen, shownAt(view, square));
      else missing.push(square);
    }
    if (missing.length > 0) this.#drawCoarsely(pen, view, missing);
    if (this.#painter.pixels !== view.pixels)
      this.#painter = new TerrainPainter(this.#landscape, this.#props, view.pixels);
    this.#wanted = { view, scenery };
    // After this frame, which would otherwise share the processor with the worker.
    setTimeout(() => this.#orderMore());
  }

  /** Stops painting until the next `draw`. */
  rest(): void {
    this.#wanted = undefined;
  }

  dispose(): void {
    this.rest();
    this.#worker.stop();
  }

  #drawCoarsely(pen: Pen, view: Viewport, squares: readonly Box[]): void {
    isolated(pen, () => {
      pen.beginPath();
      for (const square of squares) pen.rect(...shownAt(view, square));
      pen.clip();
      pen.fillStyle = OPEN_SEA;
      pen.fillRect(0, 0, view.width, view.height);
      this.overview.draw(pen, shownAt(view, this.overview.region));
    });
  }

  /** Those in view and one more on every side, but while blight moves there is no time for what cannot be seen. */
  #squaresToPaint(view: Viewport): Box[] {
    return squaresIn(view, this.stains.moving ? 0 : 1);
  }

  /** Orders what is missing, middle first. */
  #orderMore(): void {
    if (!this.#wanted || (this.#failedAt && performance.now() - this.#failedAt < RETRY_MS)) return;
    const { view, scenery } = this.#wanted;
    const nearness = (square: Box) => {
      const [x, y, side] = shownAt(view, square);
      return -Math.max(
        Math.abs(x + side / 2 - view.width / 2) / (view.width + side),
        Math.abs(y + side / 2 - view.height / 2) / (view.height + side),
      );
    };
    while (this.#ordered.size < ORDERS_AT_ONCE) {
      const square = bestBy(
        this.#squaresToPaint(view).filter((candidate) => this.#isWanting(candidate, scenery)),
        nearness,
      );
      if (!square) return;
      void this.#paint(square, scenery);
    }
  }

  #isWanting(square: Box, scenery: Scenery): boolean {
    if (this.#ordered.has(String(square))) return false;
    const chunk = this.#chunks.get(String(square));
    if (chunk?.picture.pixels !== this.#painter.pixels) return true;
    // A new clearing or farm can wait: painting a square afresh would cost moving blight its frames.
    if (this.stains.moving) return false;
    if (chunk.scenery !== scenery && chunk.marks === JSON.stringify(sceneryWithin(scenery, square)))
      chunk.scenery = scenery;
    return chunk.scenery !== scenery;
  }

  async #paint(square: Box, scenery: Scenery): Promise<void> {
    const [painter, marks] = [this.#painter, sceneryWithin(scenery, square)];
    this.#ordered.add(String(square));
    const shaded = await this.#worker
      .call((api) => api.shade(this.#survey, square, painter.pixels))
      .catch(() => undefined);
    this.#ordered.delete(String(square));
    if (!shaded && this.#wanted && !this.#failedAt) this.onFailed?.();
    this.#failedAt = shaded ? undefined : performance.now();
    if (!shaded) return;
    if (this.#wanted && !isAmong(square, this.#squaresToPaint(this.#wanted.view))) return this.#orderMore();
    const picture = new TerrainPicture(painter, square, shaded, marks, this);
    this.#chunks.delete(String(square));
    this.#chunks.set(String(square), { picture, scenery, marks: JSON.stringify(marks) });
    if (!this.#wanted) return;
    const { view } = this.#wanted;
    this.#forgetOldest(new Set(squaresIn(view, 1).map(String)));
    this.#orderMore();
    if (isAmong(square, squaresIn(view, 0))) this.onPainted?.();
  }

  #forgetOldest(needed: ReadonlySet<string>): void {
    let kept = 0;
    for (const [key, { picture }] of [...this.#chunks].reverse()) {
      kept += (CHUNK * picture.pixels) ** 2;
      if (kept > CACHED_PIXELS && !needed.has(key)) this.#chunks.delete(key);
    }
  }
}
