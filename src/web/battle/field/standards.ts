import lion from "virtual:icon/lion";
import { PALETTE } from "../../../core/palette.ts";
import { drawIcon } from "../../art/lettering.ts";
import { linear, type Pen, placed } from "../../art/pen.ts";
import { drawRock } from "../../art/scenery.ts";
import { inked, shape } from "../../art/shapes.ts";
import { drawShaft } from "../../figures/weapons.ts";

// What the squads defend, around the middle of its tile.

function drawColours(pen: Pen): void {
  const fill = linear(pen, [-20, 0], [20, 0], "#27B6D6", "#12709C");
  shape(pen, "M-21 -44H21V10L0 0L-21 10z", inked(fill, 3));
  shape(pen, "M-17 -40H17V3L0 -5L-17 3z", { stroke: PALETTE.gold, width: 1.5 });
  drawIcon(pen, lion, [0, -23], 25, { light: "#FFFFFF", dark: "#FFE08A", edge: 0.8 });
  drawShaft(pen, "M-25 -45H25", PALETTE.gold, 4);
}

export function drawBanner(pen: Pen): void {
  drawRock(pen, [0, 24], 15);
  drawShaft(pen, "M0 16V-52", "#C8935A", 4);
  drawColours(pen);
  shape(pen, "M0 -63L5 -54L0 -48L-5 -54z", inked(PALETTE.gold));
}

export function drawKeep(pen: Pen): void {
  const stone = inked(linear(pen, [-30, 0], [32, 0], "#E6E1D2", "#B4B4B8", "#737A94"), 3);
  drawShaft(pen, "M0 -36V-62", "#C8935A", 2);
  shape(pen, "M1 -62L22 -56L1 -49z", inked("#27B6D6"));
  shape(pen, "M-30 24L-25 -22H25L30 24Q0 31 -30 24z", stone);
  shape(pen, "M-27 -8H27M-28 4H28M-29 15H29M-16 -20v12M18 -8v12M-20 4v11M20 15v10", {
    stroke: "#3A405666",
    width: 1.2,
  });
  shape(pen, "M-31 -20V-44h14v9h10v-9h14v9h10v-9h14V-20z", stone);
  shape(pen, "M-9 27V14Q0 1 9 14V27z", inked("#5E3A1A", 2.5));
  placed(pen, [0, -3], 0.5, () => drawColours(pen));
}
