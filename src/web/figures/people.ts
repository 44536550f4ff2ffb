import { PALETTE } from "../../core/palette.ts";
import { lit } from "../art/colour.ts";
import { type Pen, turned } from "../art/pen.ts";
import { circle, ellipse, inked, shape } from "../art/shapes.ts";
import { type Person, personHead, shaded } from "./face.ts";

const [FAIR, TAN, BROWN, DARK] = ["#F4CBA6", "#DDA572", "#B5764A", "#8A5636"];
const STEEL = "#B9C7DE";
const GOLD = "#F0B941";
const IVORY = "#F3EBD6";
const RED = "#D9433A";
const DOME = "M-14 -6Q-15 -23 0 -23Q15 -23 14 -6Q0 -10 -14 -6z";
const FRINGE = "M-14 2Q-17 -18 0 -18Q17 -18 14 2Q11 -7 2 -11Q-8 -7 -14 2z";

function gem(pen: Pen, height: number, colour: string): void {
  shape(pen, `M1 ${height - 4}l3 4l-3 4l-3 -4z`, inked(colour, 1.3));
}

function person(
  skin: string,
  hair: string,
  rest: Omit<Person, "skin" | "hair" | "wear">,
  wear: Person["wear"],
) {
  return personHead({ skin, hair, ...rest, wear });
}

export const PEOPLE = {
  bandana: person(TAN, "#2E2630", { locks: "short", mood: "sly", beard: "goatee" }, (pen, cloak) => {
    shape(pen, "M-12 4L9 -9", { stroke: PALETTE.ink, width: 1.5 });
    ellipse(pen, [-5, 0], 4, 3.6, { fill: PALETTE.ink });
    shaded(pen, "M-13 -9L-25 -11L-21 -4L-23 4L-13 -4z", cloak);
    shaded(pen, "M-14 -4Q-15 -20 0 -20Q15 -20 14 -6Q0 -11 -14 -4z", lit(cloak, 0.15));
    circle(pen, [14, 8], 2.8, { stroke: GOLD, width: 1.6 });
  }),
  "brodie-helmet": person(FAIR, "#7A4A2A", { locks: "short", mood: "stern" }, (pen) => {
    shaded(pen, "M-13 -9Q-13 -25 0 -25Q13 -25 13 -9z", STEEL);
    shaded(pen, "M-22 -4L-13 -12H13L22 -4Q0 -9 -22 -4z", STEEL);
  }),
  "centurion-helmet": person(BROWN, "#2A1E22", { locks: "bob", mood: "stern" }, (pen) => {
    shaded(pen, "M-18 -20Q-14 -34 0 -34Q14 -34 18 -20L9 -16H-9z", RED);
    shape(pen, "M-10 -29L-6 -22M0 -31V-23M10 -29L6 -22", { stroke: lit(RED, -0.4), width: 1.2 });
    shaded(pen, "M-15 -6Q-15 -23 0 -23Q15 -23 15 -6V7L10 12V-6L1 -9L-9 -6V12L-15 7z", GOLD);
  }),
  "laurel-crown": person(DARK, "#33242A", { locks: "curls", mood: "calm" }, (pen) => {
    shaded(pen, "M-14 -3Q-14 -18 0 -18Q14 -18 14 -3Q10 -11 0 -11Q-10 -11 -14 -3z", "#33242A");
    for (const leaf of [-3, -2, -1, 1, 2, 3]) {
      const at = [leaf * 4.8, -15 + leaf * leaf * 0.8] as const;
      turned(pen, at, leaf * 0.3, () => ellipse(pen, [0, 0], 2.4, 4.6, inked(PALETTE.gold, 1.2)));
    }
    for (const ear of [-14, 14]) circle(pen, [ear, 8], 2.8, { stroke: GOLD, width: 1.6 });
  }),
  "mining-helmet": person(TAN, "#5A3A26", { locks: "short", mood: "calm", beard: "full" }, (pen) => {
    shaded(pen, DOME, "#C98F45");
    shaded(pen, "M-17 -5Q0 -14 19 -5Q0 -8 -17 -5z", "#C98F45");
    circle(pen, [2, -16], 5, inked("#FFF6B8"));
  }),
  "old-king": person(FAIR, "#E4E6EE", { locks: "bob", mood: "stern", beard: "long" }, (pen) => {
    shaded(pen, "M-14 -8L-17 -25L-8 -18L0 -29L8 -18L17 -25L14 -8Q0 -11 -14 -8z", GOLD);
    gem(pen, -16, RED);
  }),
  "pointy-hat": person(FAIR, "#C8502E", { locks: "long", mood: "sly" }, (pen, cloak) => {
    shaded(pen, "M-13 -11Q-8 -24 -5 -30L-15 -31Q-3 -41 4 -32Q9 -22 13 -11z", cloak);
    shaded(pen, "M-11 -17Q0 -20 11 -17L13 -11H-13z", GOLD);
    shaded(pen, "M-25 -5Q-14 -14 0 -14Q14 -14 25 -8Q12 -6 0 -8Q-12 -7 -25 -5z", cloak);
  }),
  "pope-crown": person(BROWN, "#D8D8DE", { locks: "short", mood: "calm" }, (pen) => {
    shaded(pen, "M-13 -7Q-18 -24 0 -35Q18 -24 13 -7Q0 -10 -13 -7z", IVORY);
    shape(pen, "M0 -28V-12M-6 -21H6", { stroke: "#D99A22", width: 3 });
  }),
  "robin-hood-hat": person(FAIR, "#E2B04E", { locks: "bob", mood: "sly" }, (pen, cloak) => {
    shaded(pen, "M-5 -15Q-20 -19 -22 -34Q-8 -30 -5 -15z", IVORY);
    shaded(pen, "M-15 -8L-4 -26Q10 -22 15 -10z", cloak);
    shaded(pen, "M-18 -4L-15 -16L23 -7Q2 -9 -18 -4z", lit(cloak, 0.25));
  }),
  "steampunk-goggles": person(TAN, "#E0E0E0", { locks: "short", mood: "sly", beard: "moustache" }, (pen) => {
    shaded(pen, "M-15 4Q-17 -21 0 -21Q17 -21 15 4L12 -7H-11z", "#7A4E30");
    for (const lens of [-5.5, 7.5]) {
      circle(pen, [lens, -12], 6.4, inked(GOLD, 1.6));
      circle(pen, [lens, -12], 3.6, inked("#9FF3FF", 1));
    }
  }),
  turban: person(BROWN, "#231C28", { locks: "short", mood: "stern", beard: "full" }, (pen, cloak) => {
    shaded(pen, "M-14 -4Q-25 -20 -8 -26Q0 -31 8 -26Q25 -20 14 -4L1 -10z", lit(cloak, 0.5));
    shape(pen, "M-16 -18Q-6 -17 1 -10Q7 -18 16 -19M-6 -25Q2 -23 5 -15", { stroke: cloak, width: 1.3 });
    gem(pen, -14, PALETTE.gold);
  }),
  "viking-helmet": person(FAIR, "#D2692E", { locks: "bob", mood: "stern", beard: "long" }, (pen) => {
    shaded(pen, "M-12 -10Q-28 -12 -22 -31Q-20 -19 -9 -19H9Q20 -19 22 -31Q28 -12 12 -10z", IVORY);
    shaded(pen, DOME, STEEL);
    shaded(pen, "M-1.5 -23H3.5V-4L1 -1L-1.5 -4z", GOLD);
  }),
  "wizard-face": person(TAN, "#EEF0F8", { locks: "bob", mood: "calm", beard: "long" }, (pen, cloak) => {
    shaded(pen, "M-14 -8Q-7 -22 -4 -37Q9 -25 14 -8z", lit(cloak, 0.15));
    shaded(pen, "M-20 -4Q-12 -13 0 -13Q12 -13 20 -4Q0 -9 -20 -4z", cloak);
    gem(pen, -20, PALETTE.gold);
  }),
  "woman-elf-face": person(FAIR, "#F2E2A6", { locks: "long", mood: "calm", elf: true }, (pen) => {
    shaded(pen, FRINGE, "#F2E2A6");
    shape(pen, "M-13 -12Q1 -7 14 -12", { stroke: "#4E9A6A", width: 1.8 });
    gem(pen, -10, "#5CE0B8");
  }),
};
