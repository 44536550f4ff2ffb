import type { Point } from "../../../core/grid.ts";
import { required } from "../../../core/required.ts";
import { mix } from "../../art/colour.ts";
import { glowing, isolated, linear, type Pen, placed, radial, TURN } from "../../art/pen.ts";
import { polygon, shape } from "../../art/shapes.ts";
import type { Theme } from "./themes.ts";
import { drawSparkle, OUTLINE, shadowed } from "./tile.ts";

interface Gem {
  readonly name: string;
  readonly colour: string;
  readonly shade: string;
  /** Clockwise corners. */
  readonly outline: readonly Point[];
  /** How far below the origin its facets meet. */
  readonly heart: number;
  readonly glint: Point;
}

const WHITE = "#FFFFFF";
const TABLE = 0.56;
const SUN_ANGLE = -2.1;

function corners(written: string): Point[] {
  return written.split(",").map((pair) => {
    const [x = 0, y = 0] = pair.trim().split(" ").map(Number);
    return [x, y];
  });
}

function around(count: number, radius: (corner: number) => number, drop = 0): Point[] {
  return Array.from({ length: count }, (_, corner) => {
    const angle = (corner / count) * TURN;
    return [Math.sin(angle) * radius(corner), drop - Math.cos(angle) * radius(corner)];
  });
}

const GEMS: readonly Gem[] = [
  {
    name: "red square",
    colour: "#F5334F",
    shade: "#6A0628",
    heart: 0,
    glint: [-14, -15],
    outline: corners("-19 -28, 19 -28, 28 -19, 28 19, 19 28, -19 28, -28 19, -28 -19"),
  },
  {
    name: "orange triangle",
    colour: "#FF8A1F",
    shade: "#9A2E04",
    heart: 7,
    glint: [-6, -11],
    outline: corners("-4 -31, 4 -31, 34 21, 30 28, -30 28, -34 21"),
  },
  {
    name: "yellow star",
    colour: "#FFDD33",
    shade: "#B86A00",
    heart: 3,
    glint: [-7, -7],
    outline: around(10, (corner) => (corner % 2 ? 20 : 36), 3),
  },
  {
    name: "blue diamond",
    colour: "#2E96FF",
    shade: "#0A2A96",
    heart: -5,
    glint: [-14, -15],
    outline: corners("-19 -25, 19 -25, 34 -7, 0 33, -34 -7"),
  },
  {
    name: "violet hexagon",
    colour: "#B04DFF",
    shade: "#40108A",
    heart: 0,
    glint: [-14, -15],
    outline: around(6, () => 34),
  },
  {
    name: "white drop",
    colour: "#C4D2F5",
    shade: "#44549A",
    heart: 6,
    glint: [-6, -11],
    outline: corners("0 -35, 14 -17, 26 2, 25 17, 15 29, 0 34, -15 29, -25 17, -26 2, -14 -17"),
  },
];

/** Colours are 1 to 6. */
export function gemOf(colour: number): Gem {
  return required(GEMS[colour - 1], `gem ${colour}`);
}

function drawCut(pen: Pen, { colour, shade, outline, heart }: Gem): void {
  const inward = ([x, y]: Point): Point => [x * TABLE, (y - heart) * TABLE + heart - 1.5];
  shadowed(pen, () => polygon(pen, outline, { fill: shade, stroke: OUTLINE, width: 5 }));
  for (const [index, to] of outline.entries()) {
    const from = outline.at(index - 1) ?? to;
    const sun = Math.cos(Math.atan2(from[0] - to[0], to[1] - from[1]) - SUN_ANGLE);
    const facet = sun > 0 ? mix(colour, WHITE, sun * 0.6) : mix(colour, shade, -sun * 0.85);
    const fill = linear(pen, from, inward(to), facet, mix(facet, colour, 0.35));
    polygon(pen, [from, to, inward(to), inward(from)], { fill, stroke: facet, width: 0.6 });
  }
  const table = new Path2D(`M${outline.map(inward).join("L")}z`);
  const fill = linear(pen, [-12, -16], [12, 18], mix(colour, shade, 0.12), colour, mix(colour, WHITE, 0.42));
  shape(pen, table, { fill, stroke: "#FFFFFF70", width: 1.2 });
  isolated(pen, () => {
    pen.clip(table);
    shape(pen, "M-30 -30H30V-14Q-4 -10 -30 12z", {
      fill: linear(pen, [0, -20], [0, 8], "#FFFFFFB0", "#FFFFFF22"),
    });
  });
  polygon(pen, outline, { stroke: `${mix(colour, WHITE, 0.35)}88`, width: 1 });
}

function drawPolished(pen: Pen, { colour, shade, outline, heart }: Gem): void {
  placed(pen, [0, 0], 0.8, () => {
    shadowed(pen, () => polygon(pen, outline, { stroke: OUTLINE, width: 25 }));
    polygon(pen, outline, {
      stroke: linear(pen, [-25, -30], [25, 30], "#FFF0BC", "#C99A45", "#6E4A1C"),
      width: 19,
    });
    polygon(pen, outline, { stroke: "#2A1608", width: 11 });
    const dome = radial(
      pen,
      [-6, heart - 8],
      1,
      50,
      mix(colour, WHITE, 0.55),
      colour,
      mix(colour, shade, 0.5),
      shade,
    );
    polygon(pen, outline, { fill: dome, stroke: dome, width: 8 });
    shape(pen, `M16 ${heart + 4}Q13 ${heart + 15} 2 ${heart + 17}`, { stroke: "#FFFFFF55", width: 4 });
  });
}

export function drawGem(pen: Pen, colour: number, theme: Theme): void {
  const gem = gemOf(colour);
  if (theme.gems === "cut") drawCut(pen, gem);
  else drawPolished(pen, gem);
  glowing(pen, WHITE, 6, 0, () => drawSparkle(pen, gem.glint, 8));
}
