import { PALETTE } from "../../core/palette.ts";
import { lit } from "../art/colour.ts";
import { linear, type Pen } from "../art/pen.ts";
import { circle, ellipse, inked, shape } from "../art/shapes.ts";
import type { Head } from "./head.ts";

const LOCKS = {
  short: "M-14 3Q-18 -16 0 -17Q18 -16 14 3z",
  bob: "M-17 12Q-22 -17 0 -18Q22 -17 17 12Q0 16 -17 12z",
  long: "M-20 23Q-16 10 -17 -2Q-17 -19 0 -19Q17 -19 17 -2Q16 10 20 23Q10 25 7 14H-7Q-10 25 -20 23z",
  curls: "M-15 12Q-24 8 -20 0Q-25 -9 -17 -13Q-16 -23 -6 -21Q0 -27 6 -21Q16 -23 17 -13Q25 -9 20 0Q24 8 15 12z",
};

const BEARDS = {
  moustache: "M1 5Q-4 3 -7 7Q-10 8 -12 5Q-11 13 1 8.5Q13 13 14 5Q12 8 9 7Q6 3 1 5z",
  goatee: "M-4 12Q1 10.5 6 12L1 23z",
  full: "M-13 1Q-9 8 1 5Q10 8 13 1Q16 19 1 21Q-16 19 -13 1z",
  long: "M-13 1Q-9 8 1 5Q10 8 13 1Q15 15 8 21L5 19L1 29L-3 19L-6 21Q-15 15 -13 1z",
};

/** Both brows, and the mouth. */
const MOODS = {
  stern: ["M-8 -5.2L-2.5 -3.4M10 -5.2L4.5 -3.4", "M-2 9.4Q1 8.4 4 9.4"],
  calm: ["M-8 -4Q-5 -5.8 -2.5 -4.6M10 -4Q7 -5.8 4.5 -4.6", "M-2 8.6Q1 10.6 4 8.6"],
  sly: ["M-8 -4.6L-2.5 -3.6M10 -5.4Q7 -7.4 4.5 -5", "M-2.5 9Q2.5 10.6 5.5 7.4"],
} as const;

export interface Person {
  readonly skin: string;
  readonly hair: string;
  readonly locks: keyof typeof LOCKS;
  readonly mood: keyof typeof MOODS;
  readonly beard?: keyof typeof BEARDS;
  readonly elf?: boolean;
  /** What is worn on the head, drawn last. */
  readonly wear: (pen: Pen, cloak: string) => void;
}

/** A part of a head, lit from the upper left. */
export function shaded(pen: Pen, outline: string, colour: string): void {
  const fill = linear(pen, [-12, -24], [14, 14], lit(colour, 0.35), colour, lit(colour, -0.22));
  shape(pen, outline, inked(fill, 2));
}

function drawFeatures(pen: Pen, { hair, mood, beard }: Person, skin: string): void {
  const [brows, mouth] = MOODS[mood];
  for (const eye of [-5, 7]) {
    ellipse(pen, [eye, 0], 2.7, 2.1, { fill: "#FFFFFF" });
    ellipse(pen, [eye + 0.5, 0], 1.6, 2.1, { fill: PALETTE.ink });
    circle(pen, [eye, -0.7], 0.55, { fill: "#FFFFFF" });
    ellipse(pen, [eye * 1.4 - 0.4, 5], 2.6, 1.5, { fill: "#E8503A30" });
  }
  shape(pen, brows, { stroke: lit(hair, -0.45), width: 1.7 });
  if (beard)
    shape(pen, BEARDS[beard], inked(linear(pen, [0, 2], [0, 24], lit(hair, 0.15), lit(hair, -0.2)), 1.5));
  shape(pen, "M1.8 1.5L3 4.4H0.8", { stroke: lit(skin, -0.4), width: 1.1 });
  if (beard !== "moustache") shape(pen, mouth, { stroke: "#6B2420", width: 1.4 });
}

export function personHead(person: Person): Head {
  const draw: Head["draw"] = (pen, { cloak, skin = person.skin }) => {
    shaded(pen, LOCKS[person.locks], person.hair);
    if (person.elf) shaded(pen, "M-11 6Q-20 3 -24 -8L-11 -2H11L24 -8Q20 3 11 6z", skin);
    shaded(pen, "M-12.5 -4Q-13 -15 0 -15Q13 -15 12.5 -4Q13.5 13 1 15Q-13.5 13 -12.5 -4z", skin);
    drawFeatures(pen, person, skin);
    person.wear(pen, cloak);
  };
  return { size: 46, body: "walker", hatted: true, draw };
}
