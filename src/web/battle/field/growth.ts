import type { Point } from "../../../core/grid.ts";
import { lit } from "../../art/colour.ts";
import { linear, type Pen, placed } from "../../art/pen.ts";
import { ellipse, halo, rounded, shape } from "../../art/shapes.ts";

// What stands around a battlefield that has no trees. Each stands on `foot`, and is lit from the top left.

function standing(draw: (pen: Pen, colour: string) => void) {
  return (pen: Pen, foot: Point, height: number, colour: string): void =>
    placed(pen, foot, height / 100, () => {
      ellipse(pen, [14, 0], 38, 12, { fill: "#0A142440" });
      draw(pen, colour);
    });
}

export const drawCrag = standing((pen, colour) => {
  shape(pen, "M-48 0L-36 -46L-22 -54L-8 -96L14 -84L26 -50L38 -42L50 0L8 10z", { fill: lit(colour, -0.36) });
  shape(pen, "M-48 0L-36 -46L-22 -54L-8 -96L4 -70L-2 -38L8 10z", { fill: colour });
  shape(pen, "M-8 -96L14 -84L4 -70L-15 -74zM-36 -46L-22 -54L-14 -40L-28 -32z", { fill: lit(colour, 0.35) });
  shape(pen, "M26 -50L38 -42L30 -26L16 -34z", { fill: lit(colour, -0.15) });
});

export const drawStalagmite = standing((pen, colour) => {
  shape(pen, "M-26 0Q-12 -30 -3 -100Q8 -40 16 -24L24 -52L36 0Q4 12 -26 0", { fill: lit(colour, -0.38) });
  shape(pen, "M-26 0Q-12 -30 -3 -100Q0 -40 2 6Q-14 5 -26 0M14 4L24 -52L25 3z", { fill: colour });
  shape(pen, "M-12 -36q6 3 12 1M-18 -16q9 4 18 2", { stroke: lit(colour, 0.22), width: 2 });
});

export const drawCrystals = standing((pen, colour) => {
  halo(pen, [0, -26], 4, 70, `${colour}66`, `${colour}00`);
  shape(
    pen,
    "M-10 2L-34 -30L-32 -46L-18 -40L-12 -28L-12 -58L0 -76L12 -58L11 -24L22 -38L35 -40L33 -26L12 2z",
    {
      fill: lit(colour, -0.3),
    },
  );
  shape(pen, "M-10 2L-34 -30L-32 -46L-4 2zM-7 2L-12 -58L0 -76L1 2zM6 2L22 -38L35 -40z", {
    fill: lit(colour, 0.3),
  });
});

export const drawCactus = standing((pen, colour) => {
  const limbs = "M0 -6V-76M0 -30H-14Q-21 -30 -21 -38V-54M0 -42H13Q20 -42 20 -50V-64";
  shape(pen, limbs, { stroke: lit(colour, -0.35), width: 15 });
  pen.translate(-2.5, -1);
  shape(pen, limbs, { stroke: colour, width: 8 });
});

export const drawDeadTree = standing((pen, colour) => {
  const boughs = "M0 -40L-20 -62L-34 -66M-20 -62L-22 -84M2 -52L18 -72L34 -76M18 -72L16 -94M2 -56L-3 -86";
  shape(pen, boughs, { stroke: lit(colour, -0.15), width: 5 });
  shape(pen, "M-16 2Q-4 -14 -4 -58H7Q5 -16 18 2Q0 -3 -16 2", {
    fill: linear(pen, [-8, 0], [10, 0], lit(colour, 0.15), lit(colour, -0.4)),
  });
  shape(pen, "M-30 -64v20M-24 -62v13M26 -73v22M32 -75v12", { stroke: `${lit(colour, 0.2)}90`, width: 3 });
});

export const drawPillar = standing((pen, colour) => {
  const fill = linear(pen, [-16, 0], [18, 0], lit(colour, 0.2), colour, lit(colour, -0.5));
  rounded(pen, [-22, -12, 44, 15], 2, { fill });
  shape(pen, "M-15 -12V-88L-6 -96L2 -84L9 -88L15 -76V-12z", { fill });
  shape(pen, "M-7 -14V-86M1 -14V-78M8 -14V-80M-15 -40H15M-15 -66H15", { stroke: "#0C122844", width: 1.5 });
});
