import type { Point } from "../../../core/grid.ts";
import { chance, fraction, type Random } from "../../../core/random.ts";
import { lit, mix } from "../../art/colour.ts";
import { type Pen, TURN, turned } from "../../art/pen.ts";
import { circle, ellipse, line, shape } from "../../art/shapes.ts";
import { TILE } from "../terrain/landscape.ts";
import type { Look } from "./styles.ts";

/** A pattern repeats after this many tiles. */
export const PERIOD = 12;
/** How far its marks may run over its edge, in the art's units. They come back in on the other side. */
export const SPILL = 90;

const SIDE = PERIOD * TILE;

interface Pattern {
  readonly soil: string;
  draw(pen: Pen, colour: string, random: Random): void;
}

const stray = (random: Random, most: number) => (fraction(random) * 2 - 1) * most;

/** `across` rows of as many points, each somewhere in its own cell. */
function strewn(random: Random, across: number): Point[] {
  const within = (cell: number) => ((cell + 0.5 + stray(random, 0.42)) * SIDE) / across;
  return Array.from({ length: across * across }, (_, cell) => [
    within(cell % across),
    within(Math.floor(cell / across)),
  ]);
}

function wander(random: Random, from: Point, heading: number, steps: number, sway: number): Point[] {
  let [[x, y], bend] = [from, 0];
  return Array.from({ length: steps + 1 }, (_, step) => {
    bend = bend * 0.6 + stray(random, sway);
    heading += bend;
    if (step > 0) [x, y] = [x + Math.cos(heading) * 5, y + Math.sin(heading) * 5];
    return [x, y];
  });
}

function pathOf(walks: readonly (readonly Point[])[], [across, down]: Point = [0, 0]): Path2D {
  const path = new Path2D();
  for (const walk of walks)
    for (const [step, [x, y]] of walk.entries()) path[step ? "lineTo" : "moveTo"](x + across, y + down);
  return path;
}

function specks(pen: Pen, random: Random, across: number, radius: number, fill: string): void {
  for (const at of strewn(random, across)) circle(pen, at, radius * (0.5 + fraction(random)), { fill });
}

function veins(pen: Pen, colour: string, random: Random): void {
  const hearts = strewn(random, 4);
  const trunks = hearts.flatMap((heart) => {
    const heading = fraction(random) * TURN;
    return [0, 1, 2, 3].map((arm) => wander(random, heart, heading + (arm * TURN) / 4, 11, 0.42));
  });
  const twigs = trunks
    .flat()
    .flatMap((fork) => (chance(random, 0.2) ? [wander(random, fork, fraction(random) * TURN, 4, 0.6)] : []));
  const roots = pathOf(trunks.map((trunk) => trunk.slice(0, 6)));
  shape(pen, pathOf(trunks), { stroke: `${colour}16`, width: 9 });
  shape(pen, pathOf(twigs), { stroke: `${colour}48`, width: 0.8 });
  shape(pen, pathOf(trunks), { stroke: `${colour}70`, width: 1.2 });
  shape(pen, roots, { stroke: `${colour}70`, width: 2.3 });
  for (const heart of hearts) {
    circle(pen, heart, 9, { fill: `${colour}24` });
    circle(pen, heart, 3.6, { fill: lit(colour, -0.6), stroke: colour, width: 1.3 });
  }
}

const BONE = "M-3.5 0H3.5M-4.3 -0.9v1.8M4.3 -0.9v1.8";

function bones(pen: Pen, colour: string, random: Random): void {
  for (const at of strewn(random, 6)) ellipse(pen, at, 17 + stray(random, 7), 8, { fill: "#100A2038" });
  for (const at of strewn(random, 5)) {
    const mist = wander(random, at, stray(random, 0.2), 11, 0.16);
    for (const width of [22, 13, 6]) line(pen, mist, `${lit(colour, 0.5)}0E`, width);
  }
  specks(pen, random, 15, 0.8, "#E4DCCB60");
  for (const at of strewn(random, 9))
    turned(pen, at, fraction(random) * TURN, () => shape(pen, BONE, { stroke: "#DDD5C4A8", width: 1.5 }));
}

function burrows(pen: Pen, colour: string, random: Random): void {
  const mouths = strewn(random, 5);
  specks(pen, random, 18, 1.2, "#14080655");
  for (const mouth of [...mouths, ...mouths]) {
    const run = [wander(random, mouth, fraction(random) * TURN, 11, 0.4)];
    shape(pen, pathOf(run, [1.2, 2]), { stroke: "#14080670", width: 8 });
    shape(pen, pathOf(run), { stroke: mix("#4E3222", colour, 0.1), width: 6.5 });
    pen.setLineDash([2, 4.5]);
    shape(pen, pathOf(run, [-0.7, -1.2]), { stroke: "#9A6B4570", width: 2.6 });
    pen.setLineDash([]);
  }
  for (const [x, y] of mouths) {
    ellipse(pen, [x, y], 10, 7.5, { fill: "#70482E", stroke: "#14080690", width: 1.2 });
    ellipse(pen, [x, y - 0.5], 6.5, 4.4, { fill: "#120605" });
    ellipse(pen, [x, y + 1.4], 4.2, 1.9, { fill: `${colour}A0` });
  }
  specks(pen, random, 11, 0.9, `${colour}A0`);
}

function ash(pen: Pen, colour: string, random: Random): void {
  for (const at of strewn(random, 4))
    for (const radius of [26, 18, 10]) ellipse(pen, at, radius, radius * 0.6, { fill: "#0E0B1230" });
  for (const [x, y] of strewn(random, 10)) {
    const half = 13 + fraction(random) * 12;
    const drift = (belly: number) => `M${-half} 0Q0 -9 ${half} 0Q0 ${belly} ${-half} 0`;
    turned(pen, [x, y], -0.35, () => {
      shape(pen, drift(3), { fill: "#15121A50" });
      shape(pen, drift(-4.5), { fill: "#D5CFD66A" });
    });
  }
  specks(pen, random, 16, 0.7, "#EDE8EE80");
  specks(pen, random, 9, 1.1, colour);
}

function embers(pen: Pen, colour: string, random: Random): void {
  const across = 11;
  const corners = strewn(random, across);
  const corner = (column: number, row: number): Point => {
    const [x, y] = corners[(row % across) * across + (column % across)] ?? [0, 0];
    return [x + (column === across ? SIDE : 0), y + (row === across ? SIDE : 0)];
  };
  const crack = (from: Point, to: Point) =>
    [0, 1, 2, 3].map((third): Point => {
      const kink = third % 3 ? 3.5 : 0;
      const along = (axis: 0 | 1) => from[axis] + ((to[axis] - from[axis]) * third) / 3 + stray(random, kink);
      return [along(0), along(1)];
    });
  const cracks = corners.flatMap((from, cell) => {
    const [column, row] = [cell % across, Math.floor(cell / across)];
    const onward = crack(from, corner(column + 1, row));
    return (column + row) % 3 ? [onward, crack(from, corner(column, row + 1))] : [onward];
  });
  const molten = pathOf(cracks.filter(() => chance(random, 0.42)));
  shape(pen, pathOf(cracks, [0.8, 1.8]), { stroke: "#FFE0C016", width: 3 });
  shape(pen, pathOf(cracks), { stroke: "#0A0406", width: 3 });
  shape(pen, pathOf(cracks), { stroke: mix(colour, "#500808", 0.62), width: 1.1 });
  for (const width of [13, 6.5]) shape(pen, molten, { stroke: `${mix(colour, "#FF2000", 0.6)}22`, width });
  shape(pen, molten, { stroke: mix(colour, "#D02000", 0.45), width: 2.1 });
  shape(pen, molten, { stroke: lit(colour, 0.35), width: 0.7 });
}

function thorns(pen: Pen, colour: string, random: Random): void {
  for (const light of [-0.66, -0.36]) {
    const stems = strewn(random, 6).map((root) => wander(random, root, fraction(random) * TURN, 16, 0.55));
    const spikes = new Path2D();
    for (const stem of stems)
      for (const [step, [x, y]] of stem.entries()) {
        const [toX, toY] = stem[step + 1] ?? [x, y];
        const [along, aside] = [0.8, step % 2 ? 1 : -1];
        spikes.moveTo(x, y);
        spikes.lineTo(x - (toY - y) * aside, y + (toX - x) * aside);
        spikes.lineTo(x + (toX - x) * along, y + (toY - y) * along);
      }
    shape(pen, pathOf(stems, [0.6, 1.4]), { stroke: "#04081490", width: 4.5 });
    shape(pen, spikes, { fill: lit(colour, light + 0.12) });
    shape(pen, pathOf(stems), { stroke: lit(colour, light), width: 2 });
  }
}

/** The ruined ground of each look. Each has its own marks, so that it is told without its colour. */
export const PATTERNS: Readonly<Record<Look, Pattern>> = {
  veins: { soil: "#0A1C24", draw: veins },
  bones: { soil: "#2E2942", draw: bones },
  burrows: { soil: "#2C1A15", draw: burrows },
  ash: { soil: "#3E4048", draw: ash },
  embers: { soil: "#181318", draw: embers },
  thorns: { soil: "#130D1A", draw: thorns },
};
