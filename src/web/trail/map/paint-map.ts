import { createNoise2D } from "simplex-noise";
import type { Point } from "../../../core/grid.ts";
import { offset } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import { createRandom, fraction, pick, pickWeighted } from "../../../core/random.ts";
import { lit, parseColour } from "../../art/colour.ts";
import { isolated, type Pen, paintedCanvas, placed, turned } from "../../art/pen.ts";
import { PROP_ART } from "../../art/prop-art.ts";
import { line, rounded, shape } from "../../art/shapes.ts";
import { landAt } from "./lands.ts";
import type { Route } from "./route.ts";

const GROUND_GRAIN = 5;
const PROP_GRID = 34;
const PROP_SCALE = 1.9;
/** No prop or road paints further than this from where it stands. */
const OVERHANG = 150;
const ROAD_WIDTH = 30;

type Noise = (x: number, y: number) => number;

function riverAt(border: number, x: number): number {
  return border + Math.sin(x / 120 + border) * 10 + Math.sin(x / 47 + border * 2) * 4;
}

function landUnder({ borders }: Route, [x, y]: Point) {
  return landAt(borders.filter((border) => y < riverAt(border, x)).length);
}

function paintGround(pen: Pen, route: Route, top: number, height: number, noise: Noise): void {
  const [columns, rows] = [Math.ceil(route.width / GROUND_GRAIN) + 2, Math.ceil(height / GROUND_GRAIN) + 2];
  const relief = (x: number, y: number) => noise(x / 330, y / 240) * 0.7 + noise(x / 110, y / 80) * 0.3;
  const image = new ImageData(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [x, y] = [(column - 1) * GROUND_GRAIN, top + (row - 1) * GROUND_GRAIN];
      const { ground } = landUnder(route, [x, y]);
      const [low, high, here] = [parseColour(ground[0]), parseColour(ground[1]), relief(x, y)];
      const [share, sun] = [clamp(0.5 + here * 0.7, 0, 1), 1 + (relief(x + 6, y + 6) - here) * 0.55];
      const shade = (channel: 0 | 1 | 2) => (low[channel] + (high[channel] - low[channel]) * share) * sun;
      image.data.set([shade(0), shade(1), shade(2), 255], (row * columns + column) * 4);
    }
  }
  const small = paintedCanvas(columns, rows, (smallPen) => smallPen.putImageData(image, 0, 0));
  pen.drawImage(small, -GROUND_GRAIN, top - GROUND_GRAIN, columns * GROUND_GRAIN, rows * GROUND_GRAIN);
}

function paintRiver(pen: Pen, route: Route, border: number, water: string): void {
  const course = Array.from(
    { length: Math.ceil(route.width / 12) + 3 },
    (_, step): Point => [step * 12 - 12, riverAt(border, step * 12 - 12)],
  );
  const shifted = (down: number) => course.map(([x, y]): Point => [x, y + down]);
  line(pen, course, "#0A1E2440", 56);
  line(pen, shifted(-4), "#6B5236", 44);
  line(pen, shifted(2), lit(water, 0.55), 40);
  line(pen, shifted(1), water, 34);
  line(pen, course, lit(water, -0.22), 16);
  isolated(pen, () => {
    pen.setLineDash([16, 58, 7, 37]);
    line(pen, shifted(6), "#FFFFFF99", 2);
    pen.lineDashOffset = 45;
    line(pen, shifted(-6), "#FFFFFF66", 2);
  });
}

function paintRoad(pen: Pen, route: Route, road: readonly Point[]): void {
  const overWater = ([x, y]: Point) => route.borders.some((border) => Math.abs(y - riverAt(border, x)) < 28);
  const shadow = road.map((at) => offset(at, [2, 4]));
  line(pen, shadow, "#0A1E2438", ROAD_WIDTH + 12);
  for (const [width, light] of [
    [ROAD_WIDTH + 6, -0.45],
    [ROAD_WIDTH, -0.08],
    [ROAD_WIDTH - 12, 0],
  ] as const)
    for (const [step, at] of road.entries())
      line(pen, [road[step - 1] ?? at, at], lit(landUnder(route, at).road, light), width);
  for (const [step, at] of road.entries()) {
    const next = road[step + 1];
    if (!next || !overWater(at)) continue;
    const length = Math.hypot(next[0] - at[0], next[1] - at[1]);
    turned(pen, at, Math.atan2(next[1] - at[1], next[0] - at[0]), () => {
      rounded(pen, [-0.5, -22, length + 1, 44], 0, {
        fill: ["#B98446", "#A9753C", "#C8935A"][Math.round(at[1] / 4) % 3],
      });
      shape(pen, `M0 -22h${length}M0 22h${length}`, { stroke: "#4A2C12", width: 6 });
    });
  }
}

function paintProps(
  pen: Pen,
  route: Route,
  road: readonly Point[],
  [top, bottom]: Point,
  noise: Noise,
): void {
  for (let row = Math.max(0, Math.floor(top / PROP_GRID)); row * PROP_GRID < bottom; row++) {
    // Each row has its own chance, so that strips agree where they meet.
    const random = createRandom(row, "cosmetics");
    const nearby = road.filter(([, y]) => Math.abs(y - row * PROP_GRID) < OVERHANG);
    for (let left = -PROP_GRID; left < route.width + PROP_GRID; left += PROP_GRID) {
      const [x, y] = [left + fraction(random) * PROP_GRID, (row + fraction(random) * 0.9) * PROP_GRID];
      const land = landUnder(route, [x, y]);
      const inThicket = (noise(x / 210 + 40, y / 170) + 1) / 2 < land.cover;
      const growth = pickWeighted(random, inThicket ? land.thick : land.open, ({ weight }) => weight);
      if (!growth) continue;
      const [colour, scale] = [pick(random, growth.colours), PROP_SCALE * (0.8 + fraction(random) * 0.4)];
      const tall = growth.size * scale;
      const blocked =
        nearby.some(
          ([roadX, roadY]) => Math.hypot(roadX - x, roadY - y + tall * 0.4) < ROAD_WIDTH + tall * 0.55,
        ) ||
        route.borders.some((border) => Math.abs(y - riverAt(border, x) - tall * 0.25) < 32 + tall * 0.25);
      if (fraction(random) < (inThicket ? 0.22 : 0.55) || blocked) continue;
      placed(pen, [x, y], scale, () => PROP_ART[growth.art](pen, growth.size, colour));
    }
  }
}

/** Paints the part of the map from `top` down, in the map's own coordinates. */
export function paintStrip(pen: Pen, route: Route, top: number, height: number): void {
  const random = createRandom(11, "cosmetics");
  const noise = createNoise2D(() => fraction(random));
  const within = (y: number, reach: number) => y > top - reach && y < top + height + reach;
  const road = route.road.filter(([, y]) => within(y, OVERHANG * 2 + PROP_GRID));
  paintGround(pen, route, top, height, noise);
  for (const [place, border] of route.borders.entries())
    if (within(border, OVERHANG)) paintRiver(pen, route, border, landAt(place).water);
  paintRoad(
    pen,
    route,
    road.filter(([, y]) => within(y, ROAD_WIDTH * 2)),
  );
  paintProps(pen, route, road, [top - PROP_GRID * 2, top + height + OVERHANG], noise);
}
