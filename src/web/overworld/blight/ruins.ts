import { PALETTE } from "../../../core/palette.ts";
import { lit, mix } from "../../art/colour.ts";
import { type Pen, placed } from "../../art/pen.ts";
import { circle, ellipse, halo, inked, shape } from "../../art/shapes.ts";

const BONE = "#E4DCCB";
const CHAR = "#17121A";

/** Art that is drawn 20 high with its foot at the origin, made into a prop of any size. */
function ruin(draw: (pen: Pen, colour: string) => void) {
  return (pen: Pen, size: number, colour: string) =>
    placed(pen, [0, 0], size / 20, () => {
      ellipse(pen, [2, 0.5], 8, 2.6, { fill: "#00000048" });
      draw(pen, colour);
    });
}

function limbs(pen: Pen, outline: string, colour: string, width: number): void {
  shape(pen, outline, { stroke: PALETTE.ink, width: width + 1.8 });
  shape(pen, outline, { stroke: colour, width });
}

function shine(pen: Pen, height: number, radius: number, colour: string): void {
  halo(pen, [0, -height], 0, radius, `${colour}70`, `${colour}20`, `${colour}00`);
}

function deadTree(trunk: string, boughs: string) {
  return ruin((pen, colour) => {
    const bark = mix("#8A8088", colour, 0.35);
    limbs(pen, boughs, bark, 0.9);
    shape(pen, trunk, inked(lit(bark, -0.2), 0.8));
    shape(pen, boughs, { stroke: bark, width: 0.9 });
  });
}

/** What stands on blight. Each takes its faction's colour. */
export const RUIN_ART = {
  deadOak: deadTree(
    "M-3 0Q-1 -4 -1.4 -9L0.8 -12Q1 -4 3 0z",
    "M0 -7L-5 -11L-8 -11M-5 -11L-6 -16M0 -10L1 -15L-2 -19M1 -15L4 -19M1 -8L6 -11L8 -16M6 -11L9 -10",
  ),
  deadPine: deadTree(
    "M-1.8 0L0 -20L1.8 0z",
    "M-6 -4L0 -7L5 -5M-4.5 -9.5L0 -11.5L5 -9M-2.5 -14.5L0 -15.5L3 -14",
  ),
  eye: ruin((pen, colour) => {
    shine(pen, 14, 11, colour);
    limbs(pen, "M0 0Q-5 -6 0 -12", lit(colour, -0.4), 2.6);
    circle(pen, [0, -14], 5, inked(lit(colour, 0.75), 1.4));
    ellipse(pen, [0, -14], 1.3, 3.6, { fill: PALETTE.ink });
  }),
  cross: ruin((pen) => limbs(pen, "M-1 0L1.5 -19M-5 -14L6.5 -12", "#B9B0CC", 3)),
  ribs: ruin((pen) =>
    limbs(pen, "M-11 0Q-14 -7 -9 -10M-5 1Q-10 -10 -3 -16M1 1Q-3 -11 4 -17M7 0Q5 -8 10 -12", BONE, 2),
  ),
  skull: ruin((pen, colour) => {
    shine(pen, 9, 17, colour);
    shape(pen, "M-5 0V-4C-14 -9 -9 -20 0 -20S14 -9 5 -4V0z", inked(BONE));
    for (const x of [-4, 4]) circle(pen, [x, -10], 2.8, { fill: lit(colour, -0.7) });
  }),
  toadstools: ruin((pen, colour) => {
    shine(pen, 10, 16, colour);
    for (const [x, scale] of [[-3, 1] as const, [7, 0.6] as const])
      placed(pen, [x, 0], scale, () => {
        limbs(pen, "M0 -1V-10", BONE, 3.5);
        shape(pen, "M-9 -9C-9 -22 9 -22 9 -9z", inked(colour, 1.5));
        shape(pen, "M-4 -13h0.1M2 -16h0.1M4.5 -12h0.1", { stroke: "#FFF3E0", width: 2.6 });
      });
  }),
  den: ruin((pen, colour) => {
    shape(pen, "M-16 0C-12 -21 12 -21 16 0z", inked("#6B4530", 1.4));
    shape(pen, "M-12 -6Q-8 -14 0 -14", { stroke: "#A0724A", width: 2 });
    shape(pen, "M-8 0C-8 -13 8 -13 8 0z", { fill: "#120605" });
    shape(pen, "M-4.5 -5.5L-2 -4M4.5 -5.5L2 -4", { stroke: lit(colour, 0.4), width: 2 });
  }),
  stump: ruin((pen, colour) => {
    shape(pen, "M0 -9C-7 -14 7 -17 1 -24", { stroke: "#E0DAE458", width: 4 });
    shape(pen, "M-6 0L-4 -9L-1 -6L2 -11L4 -7L6 0z", { fill: CHAR });
    shape(pen, "M-2 -2L-1 -5L2 -4", { stroke: colour, width: 1.3 });
  }),
  rag: ruin((pen, colour) => {
    shape(pen, "M1 -20L12 -18L8 -15.5L12 -11L0 -11z", inked(colour, 1.2));
    shape(pen, "M-2 0L1.5 -21M-7 0L-10 -8M3 0L7 -6", { stroke: CHAR, width: 2 });
  }),
  flame: ruin((pen, colour) => {
    shine(pen, 6, 18, colour);
    const tongue = "M0 0C-10 -1 -7 -9 -5 -12L-3 -8C-3 -14 0 -16 1 -21C4 -14 13 -2 0 0";
    shape(pen, tongue, { fill: mix(colour, "#FF3000", 0.3) });
    placed(pen, [0, 0], 0.58, () => shape(pen, tongue, { fill: mix(colour, "#FFF2A0", 0.8) }));
  }),
  vent: ruin((pen, colour) => {
    shine(pen, 13, 13, colour);
    shape(pen, "M-13 0L-4 -13H4L13 0Q0 4 -13 0", inked("#4A3A3E", 1.2));
    shape(pen, "M4 -13L13 0L3 2z", { fill: CHAR });
    shape(pen, "M-3.5 -13H3.5M0 -13L-2 -8L0 -4", { stroke: lit(colour, 0.3), width: 2.2 });
  }),
  briar: ruin((pen, colour) => {
    const spikes =
      "M-9 -5l-5 -3l5.5 -1zM-7 -12l-2 -6l5 3zM-1 -16l3 -6l1.5 6zM5 -14l6 -1l-4 5zM9 -3l5 -3l-5 -1z";
    limbs(pen, "M-8 0C-13 -18 8 -21 6 -9C5 -4 -2 -6 0 -10M6 0Q11 -3 8 -9", lit(colour, -0.2), 2);
    shape(pen, spikes, { fill: lit(colour, 0.5) });
  }),
} satisfies Record<string, (pen: Pen, size: number, colour: string) => void>;
