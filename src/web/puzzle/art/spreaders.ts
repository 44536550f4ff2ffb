import type { Point } from "../../../core/grid.ts";
import { sumBy } from "../../../core/numbers.ts";
import { PALETTE } from "../../../core/palette.ts";
import type { Cell } from "../../../puzzle/cell.ts";
import { MOST_COLOURS } from "../../../puzzle/level-file.ts";
import { lit, mix, parseColour } from "../../art/colour.ts";
import { drawIcon, drawText } from "../../art/lettering.ts";
import { glowing, type Pen, placed } from "../../art/pen.ts";
import { circle, halo, inked, rounded } from "../../art/shapes.ts";
import { drawSpreader, type Mood } from "../../art/spreader.ts";
import { gemOf } from "./gems.ts";
import type { KindLook, Look } from "./look.ts";
import { drawBadge, drawPicture } from "./tile.ts";

const SIGIL_AT: Point = [-27, -27];

export function kindLook(look: Look, type: string): KindLook {
  return look.kinds.get(type) ?? { name: type, colour: PALETTE.spreader, sigil: undefined };
}

/** In steps of red, green and blue, added up. */
const LIKE_A_GEM = 130;

function looksLikeAGem(colour: string): boolean {
  const own = parseColour(colour);
  return Array.from({ length: MOST_COLOURS }, (_, index) => parseColour(gemOf(index + 1).colour)).some(
    (gem) => sumBy([0, 1, 2] as const, (channel) => Math.abs(gem[channel] - own[channel])) < LIKE_A_GEM,
  );
}

function drawBody(pen: Pen, { picture, colour }: KindLook, mood: Mood): void {
  if (picture) {
    drawPicture(pen, picture);
  } else if (looksLikeAGem(colour)) {
    // A dark crust in a fringe of its colour, so that it is never taken for a gem.
    placed(pen, [0, 0], 1.08, () => drawSpreader(pen, mood, lit(colour, 0.25)));
    placed(pen, [0, 0], 0.68, () => drawSpreader(pen, mood, mix(colour, "#000000", 0.75)));
  } else {
    drawSpreader(
      pen,
      mood,
      mood === "ready" && colour.toUpperCase() === PALETTE.spreader ? PALETTE.ready : colour,
    );
  }
}

function drawSigil(pen: Pen, { sigil, colour }: KindLook): void {
  if (!sigil) return;
  circle(pen, SIGIL_AT, 15, { fill: PALETTE.ink, stroke: colour, width: 2 });
  if ("icon" in sigil) drawIcon(pen, sigil.icon, SIGIL_AT, 21, { light: "#FFFFFF", edge: 0 });
  else drawText(pen, sigil.letter, SIGIL_AT, 19);
}

/** A kind as such, in no mood. Its sigil is large enough to read in a list. */
export function drawKind(pen: Pen, kind: KindLook): void {
  drawBody(pen, kind, "awake");
  placed(pen, [16, 16], 1.38, () => drawSigil(pen, kind));
}

export function drawSpreaderCell(pen: Pen, cell: Extract<Cell, { kind: "spreader" }>, look: Look): void {
  const kind = kindLook(look, cell.type);
  if (cell.grace === 0) {
    const { ready } = PALETTE;
    halo(pen, [0, 0], 18, 54, ready, `${ready}70`, `${ready}00`);
    drawBody(pen, kind, "ready");
  } else {
    const asleep = cell.grace > 1;
    placed(pen, [0, 0], asleep ? 0.76 : 0.9, () => drawBody(pen, kind, asleep ? "asleep" : "awake"));
    circle(pen, [0, 0], 36, { stroke: PALETTE.ink, width: 9 });
    glowing(pen, PALETTE.grace, 8, 0, () => circle(pen, [0, 0], 36, { stroke: PALETTE.grace, width: 4.5 }));
    drawBadge(pen, String(cell.grace), [26, 26], PALETTE.grace);
  }
  drawSigil(pen, kind);
  if (cell.mutatesIn === undefined) return;
  rounded(pen, [15, -40, 25, 25], 4, inked("#D9BCFF", 3));
  drawText(pen, String(cell.mutatesIn), [27.5, -27.5], 17, { colour: PALETTE.ink });
}
