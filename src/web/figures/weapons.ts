import battleAxe from "virtual:icon/battle-axe";
import boneMace from "virtual:icon/bone-mace";
import broadsword from "virtual:icon/broadsword";
import crossbow from "virtual:icon/crossbow";
import deathSkull from "virtual:icon/death-skull";
import drum from "virtual:icon/drum";
import fishingNet from "virtual:icon/fishing-net";
import flail from "virtual:icon/flail";
import flangedMace from "virtual:icon/flanged-mace";
import huntingHorn from "virtual:icon/hunting-horn";
import meatCleaver from "virtual:icon/meat-cleaver";
import moon from "virtual:icon/moon";
import plainDagger from "virtual:icon/plain-dagger";
import poisonBottle from "virtual:icon/poison-bottle";
import ringingBell from "virtual:icon/ringing-bell";
import sacrificialDagger from "virtual:icon/sacrificial-dagger";
import sharpAxe from "virtual:icon/sharp-axe";
import spellBook from "virtual:icon/spell-book";
import spikedMace from "virtual:icon/spiked-mace";
import stoneAxe from "virtual:icon/stone-axe";
import sun from "virtual:icon/sun";
import trident from "virtual:icon/trident";
import twoHandedSword from "virtual:icon/two-handed-sword";
import voodooDoll from "virtual:icon/voodoo-doll";
import warAxe from "virtual:icon/war-axe";
import warPick from "virtual:icon/war-pick";
import warhammer from "virtual:icon/warhammer";
import whip from "virtual:icon/whip";
import wolfTrap from "virtual:icon/wolf-trap";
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

const BRASS = { light: "#FFF0B0", dark: "#D9952E", edge: 2 };
const VENOM = { light: "#E4FFB0", dark: "#5CC84A", edge: 2 };

// Icons lie on a diagonal, some with the point up and some with it down.
const POINT_UP = -0.5;
const POINT_DOWN = POINT_UP - Math.PI / 2;

function held(outline: string, size: number, rotation: number, material = STEEL): Weapon {
  return (pen) => drawIcon(pen, outline, [26, 6 - size / 2.4], size, { ...material, rotation });
}

function carried(outline: string, size: number, material: typeof STEEL): Weapon {
  return (pen) => drawIcon(pen, outline, [24, 4], size, material);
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

/** A long shaft with a head, and perhaps a cloth tied below that. */
function pole(head: string, colour = "#E4ECFA", cloth?: readonly [outline: string, colour: string]): Weapon {
  return (pen) => {
    if (cloth) shape(pen, cloth[0], inked(cloth[1]));
    drawShaft(pen, "M25 23L28 -32");
    shape(pen, head, inked(colour, 2.2));
  };
}

const BOMB: Weapon = (pen) => {
  drawShaft(pen, "M28 -8Q30 -16 35 -16", "#E8D2A0", 2);
  circle(pen, [25, 2], 11.5, inked("#4A5470", 2.5));
  circle(pen, [21, -2], 3, { fill: "#C9D3E6" });
  glowing(pen, "#FF9F3D", 10, 0, () => circle(pen, [36, -17], 3.6, { fill: "#FFE27A" }));
};

export const SWORD = held(broadsword, 40, POINT_UP);
export const DAGGER = held(plainDagger, 28, POINT_DOWN + 0.45);
export const SKULL_STAFF = staff("#E4A8FF", deathSkull);

export const WEAPON_BY_NAME: Record<WeaponName, Weapon> = {
  "battle-axe": held(battleAxe, 38, POINT_UP),
  "bone-mace": held(boneMace, 42, POINT_UP, BONE),
  broadsword: SWORD,
  "crescent-staff": staff("#FFB8E6", moon),
  crossbow: held(crossbow, 36, 0.3, WOOD),
  "flanged-mace": held(flangedMace, 40, POINT_UP),
  "orb-wand": staff("#9FF3FF"),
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
  "barbed-spear": pole("M29 -56L34 -38L28 -30L23 -38z"),
  "spear-feather": pole("M29 -52L32.5 -34L28 -31L24 -34z", PALETTE.gold, [
    "M28 -31H48L41 -24L47 -17H27z",
    "#F3EBD6",
  ]),
  "spear-hook": pole("M25 -29V-39Q26 -52 37 -50Q48 -46 42 -29Q40 -44 35 -43Q31 -43 31 -38V-29z"),
  spade: pole("M19 -22V-36Q21 -44 29 -47Q36 -43 38 -35L37 -21z"),
  torch: pole("M28 -27Q16 -32 24 -43L26 -39L30 -51Q42 -33 28 -27z", "#FFB13D"),
  "flying-flag": pole("M28 -46L32 -38L28 -31L24 -38z", PALETTE.gold, [
    "M28 -32H50L44 -22L49 -11H27z",
    "#C9473B",
  ]),
  "unlit-bomb": BOMB,
  sun: staff(PALETTE.player, sun),
  drum: carried(drum, 32, WOOD),
  "fishing-net": carried(fishingNet, 36, BONE),
  "hunting-horn": carried(huntingHorn, 30, BONE),
  "poison-bottle": carried(poisonBottle, 28, VENOM),
  "ringing-bell": carried(ringingBell, 30, BRASS),
  "spell-book": carried(spellBook, 32, BONE),
  "voodoo-doll": carried(voodooDoll, 32, WOOD),
  whip: carried(whip, 32, WOOD),
  "wolf-trap": carried(wolfTrap, 34, STEEL),
  flail: held(flail, 38, 0),
  "meat-cleaver": held(meatCleaver, 34, POINT_UP),
  trident: held(trident, 48, POINT_DOWN - 0.15),
  "war-pick": held(warPick, 42, POINT_UP),
  warhammer: held(warhammer, 44, POINT_UP),
  "wood-club": held(woodClub, 42, POINT_UP, WOOD),
};

export const WEAPONS: ReadonlyMap<string, Weapon> = new Map(Object.entries(WEAPON_BY_NAME));
