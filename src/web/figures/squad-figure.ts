import type { Role, Unit } from "../../army/units.ts";
import type { HeadName, WeaponName } from "../../content/art-names.ts";
import type { Point } from "../../core/grid.ts";
import { PALETTE } from "../../core/palette.ts";
import { type Pen, placed } from "../art/pen.ts";
import { inked, shape } from "../art/shapes.ts";
import { drawWalker } from "./bodies.ts";
import { HEAD_BY_NAME, HEADS } from "./heads.ts";
import { SWORD, WEAPON_BY_NAME, WEAPONS } from "./weapons.ts";

/** As much of a unit as its picture needs. */
export type Soldier = Pick<Unit, "role" | "figure">;

const PLAIN: Record<Role, { head: HeadName; weapon: WeaponName; cloak: string }> = {
  melee: { head: "barbute", weapon: "broadsword", cloak: "#3F86E0" },
  ranged: { head: "cowled", weapon: "pocket-bow", cloak: "#1FA3B4" },
  magic: { head: "wizard-face", weapon: "orb-wand", cloak: "#5B62DB" },
};

const LIVERY = "#2B62B8";
const FEET = 22;

/** Where followers stand, for each number of them. */
const RANKS: readonly (readonly Point[])[] = [
  [],
  [[-22, -5]],
  [
    [-23, -5],
    [21, -7],
  ],
  [
    [-14, -21],
    [-27, -1],
    [22, -7],
  ],
];

/** Whatever its cloak, it wears the player's blue and gold. */
export function drawUnitFigure(pen: Pen, { role, figure }: Soldier): void {
  const plain = PLAIN[role];
  const { cloak } = figure ?? plain;
  const weapon = WEAPONS.get(figure?.weapon ?? "") ?? WEAPON_BY_NAME[plain.weapon];
  const head = HEADS.get(figure?.head ?? "") ?? HEAD_BY_NAME[plain.head];
  drawWalker(pen, cloak, PALETTE.gold);
  shape(pen, "M-6 -4H6V19L0 23L-6 19z", { fill: LIVERY, stroke: PALETTE.gold, width: 1.6 });
  weapon(pen);
  placed(pen, [0, -19], 1, () => head.draw(pen, { cloak }));
  if (weapon !== SWORD && weapon !== WEAPON_BY_NAME["spear-feather"]) return;
  shape(pen, "M-28 -6H-6V8Q-6 17 -17 22Q-28 17 -28 8z", inked(PALETTE.gold, 3));
  shape(pen, "M-24 -2H-10V8Q-10 14 -17 17Q-24 14 -24 8z", { fill: LIVERY });
}

/** Differs whenever the drawing does. */
export function squadKey(role: Role, units: readonly Soldier[] = []): string {
  return JSON.stringify([role, units.map((unit) => unit.figure ?? unit.role)]);
}

/**
 * Around the origin, facing right, within a square of 120: the first of `units` in front, and the others behind it.
 * Without any, one plain unit of the role.
 */
export function drawSquadFigure(pen: Pen, role: Role, units: readonly Soldier[] = []): void {
  const [leader = { role }, ...followers] = units;
  const stand = (unit: Soldier, [x, y]: Point, scale: number) =>
    placed(pen, [x, y + FEET * (1 - scale)], scale, () => drawUnitFigure(pen, unit));
  for (const [index, at] of (RANKS[followers.length] ?? []).entries()) {
    const follower = followers[index];
    if (follower) stand(follower, at, 0.64);
  }
  stand(leader, [0, followers.length > 0 ? 2 : 0], followers.length > 0 ? 0.9 : 1);
}
