import barbute from "virtual:icon/barbute";
import cowled from "virtual:icon/cowled";
import wizardFace from "virtual:icon/wizard-face";
import type { Role } from "../../army/units.ts";
import { PALETTE } from "../../core/palette.ts";
import { drawIcon } from "../art/lettering.ts";
import type { Pen } from "../art/pen.ts";
import { ellipse, inked, shape } from "../art/shapes.ts";
import { drawWalker } from "./bodies.ts";
import { BOW, ORB_STAFF, SWORD } from "./weapons.ts";

const LOOKS = {
  melee: { cloak: "#3F86E0", weapon: SWORD, head: barbute, size: 44, light: "#FFFFFF", dark: "#8FA4C6" },
  ranged: { cloak: "#1FA3B4", weapon: BOW, head: cowled, size: 46, light: "#B8F7F5", dark: "#2FB6C4" },
  magic: {
    cloak: "#5B62DB",
    weapon: ORB_STAFF,
    head: wizardFace,
    size: 52,
    light: "#AFC0FF",
    dark: "#FFFFFF",
  },
};

/** Around the origin, facing right, within a square of 100. */
export function drawSquadFigure(pen: Pen, role: Role): void {
  const { cloak, weapon, head, size, light, dark } = LOOKS[role];
  drawWalker(pen, cloak, PALETTE.gold);
  weapon(pen);
  ellipse(pen, [0, -18], 13, 15, { fill: PALETTE.ink });
  drawIcon(pen, head, [0, -20], size, { light, dark, edge: 2.2 });
  if (role !== "melee") return;
  shape(pen, "M-28 -6H-6V8Q-6 17 -17 22Q-28 17 -28 8z", inked(PALETTE.gold, 3));
  shape(pen, "M-24 -2H-10V8Q-10 14 -17 17Q-24 14 -24 8z", { fill: "#2B62B8" });
}
