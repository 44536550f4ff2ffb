import battleAxe from "virtual:icon/battle-axe";
import boneMace from "virtual:icon/bone-mace";
import broadsword from "virtual:icon/broadsword";
import crossbow from "virtual:icon/crossbow";
import deathSkull from "virtual:icon/death-skull";
import flangedMace from "virtual:icon/flanged-mace";
import moon from "virtual:icon/moon";
import plainDagger from "virtual:icon/plain-dagger";
import sacrificialDagger from "virtual:icon/sacrificial-dagger";
import sharpAxe from "virtual:icon/sharp-axe";
import spikedMace from "virtual:icon/spiked-mace";
import stoneAxe from "virtual:icon/stone-axe";
import twoHandedSword from "virtual:icon/two-handed-sword";
import warAxe from "virtual:icon/war-axe";
import woodClub from "virtual:icon/wood-club";
import type { WeaponName } from "../../content/art-names.ts";
import { PALETTE } from "../../core/palette.ts";
import { drawIcon } from "../art/lettering.ts";
import { glowing, type Pen } from "../art/pen.ts";
import { circle, inked, shape } from "../art/shapes.ts";

/** Draws itself in the hand of a figure that stands on the origin and faces right. */
export type Weapon = (pen: Pen) => void;

const STEEL = { light: "#FFFFFF", dark: "#93A4BE", edge: 2 };
const WOOD = { light: "#E8B878", dark: "#96622F", edge: 2 };
const BONE = { light: "#FFFBEA", dark: "#C9BFA0", edge: 2 };

// Icons lie on a diagonal, some with the point up and some with it down.
const POINT_UP = -0.5;
const POINT_DOWN = POINT_UP - Math.PI / 2;

function held(outline: string, size: number, rotation: number, material = STEEL): Weapon {
  return (pen) => drawIcon(pen, outline, [26, 6 - size / 2.4], size, { ...material, rotation });
}

export function drawShaft(pen: Pen, outline: string, colour = "#C8935A", width = 3): void {
  shape(pen, outline, { stroke: PALETTE.ink, width: width + 4 });
  shape(pen, outline, { stroke: colour, width });
}

function staff(glow: string, emblem?: string): Weapon {
  return (pen) => {
    drawShaft(pen, "M26 22L28 -21");
    glowing(pen, glow, 12, 0, () => {
      if (emblem) drawIcon(pen, emblem, [28, -27], 18, { light: "#FFFFFF", dark: glow, edge: 2 });
      else circle(pen, [28, -27], 7, inked(glow));
    });
    if (!emblem) circle(pen, [26, -29], 2.5, { fill: "#FFFFFF" });
  };
}

export const BOW: Weapon = (pen) => {
  shape(pen, "M21 -25V19", { stroke: "#FFFFFF", width: 1.3 });
  drawShaft(pen, "M21 -25Q43 -3 21 19", "#E0A560", 4);
  circle(pen, [30, -1], 4, inked("#F2CDA0"));
};

const SCYTHE: Weapon = (pen) => {
  drawShaft(pen, "M25 23L29 -38", "#8A7A9E");
  shape(pen, "M27 -40Q46 -38 48 -14Q40 -28 28 -29z", inked("#DDF6FA", 2.5));
};

export const SWORD = held(broadsword, 40, POINT_UP);
export const DAGGER = held(plainDagger, 28, POINT_DOWN + 0.45);
export const SKULL_STAFF = staff("#E4A8FF", deathSkull);
export const ORB_STAFF = staff("#9FF3FF");

const BY_NAME: Record<WeaponName, Weapon> = {
  "battle-axe": held(battleAxe, 38, POINT_UP),
  "bone-mace": held(boneMace, 42, POINT_UP, BONE),
  broadsword: SWORD,
  "crescent-staff": staff("#FFB8E6", moon),
  crossbow: held(crossbow, 36, 0.3, WOOD),
  "flanged-mace": held(flangedMace, 40, POINT_UP),
  "orb-wand": staff(PALETTE.player),
  "plain-dagger": DAGGER,
  "pocket-bow": BOW,
  "reaper-scythe": SCYTHE,
  "sacrificial-dagger": held(sacrificialDagger, 32, POINT_DOWN + 0.2),
  "sharp-axe": held(sharpAxe, 30, POINT_UP),
  "skull-staff": SKULL_STAFF,
  "spiked-mace": held(spikedMace, 38, POINT_UP),
  "stone-axe": held(stoneAxe, 36, POINT_UP),
  "two-handed-sword": held(twoHandedSword, 50, POINT_DOWN),
  "war-axe": held(warAxe, 44, POINT_UP),
  "wood-club": held(woodClub, 42, POINT_UP, WOOD),
};

export const WEAPONS: ReadonlyMap<string, Weapon> = new Map(Object.entries(BY_NAME));
