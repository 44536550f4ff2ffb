import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { arch, easeOut, fading } from "../../art/easing.ts";
import { placed, TURN, turned } from "../../art/pen.ts";
import { circle, halo, inked, shape } from "../../art/shapes.ts";
import type { Effect } from "../../kit/board/effects.ts";
import { drawCage } from "../objectives/props.ts";
import { drawCreepHatch } from "./draw-hazards.ts";

/** Chips that are thrown up from a tile and fall around it. */
export function debris(tile: Point, colour: string, count: number): Effect {
  return (pen, progress, { centreOf }) => {
    const [x, y] = centreOf(tile);
    pen.globalAlpha = fading(progress, 0.75);
    for (let chip = 0; chip < count; chip++) {
      const [angle, far] = [chip * 2.4 + x, (26 + ((chip * 17) % 38)) * progress];
      const height = arch(progress) * (26 + ((chip * 29) % 34));
      const at: Point = [
        x + Math.cos(angle) * far,
        y + 20 * progress + Math.sin(angle) * far * 0.45 - height,
      ];
      turned(pen, at, chip + progress * 9, () =>
        shape(pen, chip % 3 ? "M-3 -2L3 -3L2 3L-2 2z" : "M-5 -3L4 -5L5 3L-2 5z", inked(colour, 1.2)),
      );
    }
  };
}

export function explosion(tile: Point): Effect {
  return (pen, progress, { centreOf }) => {
    const [x, y] = centreOf(tile);
    pen.globalAlpha = fading(progress, 0.35);
    for (let puff = 0; puff < 6; puff++) {
      const [angle, far] = [(puff / 6) * TURN + y, easeOut(progress) * 26];
      const at: Point = [x + Math.cos(angle) * far, y + Math.sin(angle) * far - progress * 20];
      circle(pen, at, 12 + easeOut(progress) * 11, { fill: puff % 2 ? "#F0601E" : "#5A3428" });
    }
    halo(pen, [x, y - progress * 14], 0, 54 * (1 - progress) + 8, "#FFFFFF", "#FFD24A", "#FF7A1E00");
  };
}

/** The light that washes a tile, and its motes as they rise. */
export function washing(tile: Point): Effect {
  return (pen, progress, { centreOf }) => {
    const [x, y] = centreOf(tile);
    pen.globalAlpha = arch(Math.sqrt(progress));
    halo(pen, [x, y], 0, 56, "#FFFBE8E0", `${PALETTE.gold}70`, `${PALETTE.gold}00`);
    for (let mote = 0; mote < 6; mote++) {
      const at: Point = [x - 30 + mote * 12, y + 22 - ((mote * 23) % 40) - progress * 46];
      circle(pen, at, 2 + (mote % 2), { fill: "#FFFFFF" });
    }
  };
}

/** Hatching that comes off the ground, as its creep is held back. */
export function liftingHatch(tile: Point, colour: string): Effect {
  return (pen, progress, { centreOf }) => {
    const [x, y] = centreOf(tile);
    pen.globalAlpha = 0.8 * (1 - progress);
    placed(pen, [x, y - easeOut(progress) * 38], 1 + progress * 0.12, () => drawCreepHatch(pen, colour));
  };
}

/** A cage that is thrown off its captive, or that sinks into the creep. */
export function leavingCage(tile: Point, freed: boolean): Effect {
  return (pen, progress, { centreOf }) => {
    const [x, y] = centreOf(tile);
    pen.globalAlpha = fading(progress, 0.4);
    pen.translate(x, y + 26 - (freed ? easeOut(progress) * 50 : 0));
    pen.scale(1, freed ? 1 : 1 - progress * 0.9);
    placed(pen, [0, -26], 1, () => drawCage(pen));
  };
}
