import type { Point, Size } from "../../../core/grid.ts";
import { offset } from "../../../core/grid.ts";
import { between, createRandom, fraction, type Random } from "../../../core/random.ts";
import { glowing, linear, type Pen } from "../../art/pen.ts";
import { circle, halo, line, polygon, rounded, shape } from "../../art/shapes.ts";
import type { Theme } from "./themes.ts";

/** The scene is this high in the pen's units, and as wide as the screen asks. */
const HEIGHT = 900;
const VINE_INK = "#04161A";

/** On the left of the board; mirrored on the right. `out` is the root's distance from the middle. */
const VINES = [
  { out: 340, lean: -2, length: 118, girth: 19, curl: -1.3 },
  { out: 505, lean: -1.9, length: 60, girth: 13, curl: -1.7 },
  { out: 690, lean: -1.3, length: 82, girth: 14, curl: 1.4 },
];

function drawVine(pen: Pen, vine: (typeof VINES)[number], sway: number, { vines }: Theme): void {
  const [shade, body, thorns, shine] = vines;
  const coats = [
    { shift: 0, width: 2, colour: VINE_INK },
    { shift: 0, width: 1.6, colour: shade },
    { shift: -0.2, width: 1, colour: body },
    { shift: -0.4, width: 0.26, colour: shine },
  ];
  let [x, y, angle] = [-vine.out, HEIGHT + 30, vine.lean];
  const joints = Array.from({ length: vine.length }, (_, step) => {
    const grown = step / vine.length;
    const from: Point = [x, y];
    angle += vine.curl * grown ** 3 * 0.2 + Math.sin(step / 11 + sway) * 0.012;
    x += Math.cos(angle) * 3;
    y += Math.sin(angle) * 3;
    return { from, x, y, angle, radius: vine.girth * (1 - grown) + 1 };
  });
  for (const [step, { x, y, angle, radius }] of joints.entries()) {
    if (step % 9 !== 4) continue;
    const out = angle + (step % 2 ? 1.3 : -1.3);
    const toward = (turn: number, far: number): Point => [
      x + Math.cos(out + turn) * far,
      y + Math.sin(out + turn) * far,
    ];
    const thorn = [toward(-1.57, radius * 0.6), toward(0, radius * 1.7 + 5), toward(1.57, radius * 0.6)];
    polygon(pen, thorn, { fill: thorns, stroke: VINE_INK });
  }
  for (const { shift, width, colour } of coats) {
    for (const { from, x, y, radius } of joints) {
      const aside: Point = [shift * radius, shift * radius];
      const girth = radius * width + (colour === VINE_INK ? 3 : 0);
      line(pen, [offset(from, aside), offset([x, y], aside)], colour, girth);
    }
  }
}

function drawForest(pen: Pen, width: number, theme: Theme, random: Random): void {
  for (const [row, fill] of theme.pines.entries()) {
    const ground = 668 + row * 88;
    const mist = [`${theme.mist}00`, theme.mist + (row ? "26" : "40")];
    rounded(pen, [0, ground - 170, width, HEIGHT], 0, {
      fill: linear(pen, [0, ground - 170], [0, ground - 20], ...mist),
    });
    for (let x = -20; x < width + 40; x += between(random, 30, 52) + row * 16) {
      const [height, foot] = [between(random, 70, 110) + row * 22, ground + between(random, -6, 14)];
      for (const tier of [0, 1, 2, 3, 4]) {
        const [reach, base] = [height * (0.3 - tier * 0.05), foot - height * tier * 0.17];
        shape(pen, `M${x} ${base - height * 0.34}L${x - reach} ${base}H${x + reach}z`, { fill });
      }
    }
    rounded(pen, [0, ground - 6, width, HEIGHT], 0, { fill });
  }
}

/** A forest at nightfall, with the corruption's vines rising from it. */
export function drawBackdrop(pen: Pen, screen: Size, theme: Theme): void {
  const random = createRandom(7, "cosmetics");
  const width = (screen.width * HEIGHT) / screen.height;
  const somewhere = (top: number, bottom: number): Point => [
    fraction(random) * width,
    between(random, top, bottom),
  ];
  pen.scale(screen.height / HEIGHT, screen.height / HEIGHT);
  rounded(pen, [0, 0, width, HEIGHT], 0, { fill: linear(pen, [0, 0], [0, 760], ...theme.sky) });
  for (let star = 0; star < width / 12; star++)
    circle(pen, somewhere(50, 380), 0.4 + fraction(random) * 0.8, { fill: "#FFFFFF77" });
  for (const [range, fill] of theme.hills.entries()) {
    const ridge = Array.from({ length: Math.ceil(width / 40) + 1 }, (_, step): Point => {
      const rise = 1 - Math.abs(Math.sin(step / 4.3 + range * 2));
      return [step * 40, 500 + range * 100 - rise * (110 - range * 40) + between(random, -12, 12)];
    });
    polygon(pen, [[0, HEIGHT], ...ridge, [width + 40, HEIGHT]], { fill });
  }
  drawForest(pen, width, theme, random);
  for (let fly = 0; fly < width / 24; fly++) {
    const [at, size] = [somewhere(480, HEIGHT), 0.8 + fraction(random) * 1.4];
    glowing(pen, theme.fireflies, 10, 0, () => circle(pen, at, size, { fill: `${theme.fireflies}BB` }));
  }
  pen.translate(width / 2, 0);
  for (const side of [0, 1]) {
    halo(pen, [-420, HEIGHT], 0, 300, `${theme.glow}40`, `${theme.glow}00`);
    for (const vine of VINES) drawVine(pen, vine, side * 2 + vine.girth, theme);
    pen.scale(-1, 1);
  }
}
