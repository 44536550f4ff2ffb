import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import type { PuzzleAction } from "../../../puzzle/actions.ts";
import type { Threat } from "../../../puzzle/forecast.ts";
import { lit } from "../../art/colour.ts";
import { partWay } from "../../art/easing.ts";
import { drawHatch } from "../../art/marks.ts";
import { type Pen, placed, turned } from "../../art/pen.ts";
import { type Box, circle, inked, rounded, shape } from "../../art/shapes.ts";
import { centreOf } from "../art/frame.ts";
import { FACE, TILE } from "../art/tile.ts";

/** A power in hand: the cells that it covers, and the spreaders that it will destroy. */
export interface Aim {
  readonly area: readonly Point[];
  readonly doomed: readonly Point[];
  readonly colour: string;
}

/** What is pointed out on a board at rest. */
export interface Marks {
  readonly threats: readonly Threat[];
  readonly selected: Point | undefined;
  readonly hint: PuzzleAction | undefined;
  /** What the arrow or booster in hand would strike. */
  readonly struck: readonly Point[];
  readonly aim?: Aim | undefined;
}

export const NO_MARKS: Marks = { threats: [], selected: undefined, hint: undefined, struck: [] };

function drawHatched(pen: Pen, stripe: string, ground: string, dash: number[]): void {
  drawHatch(pen, FACE, stripe, ground);
  pen.setLineDash(dash);
  rounded(pen, [-40, -40, 80, 80], 8, { stroke: PALETTE.ready, width: 2.5 });
}

export const drawThreatened = (pen: Pen) => drawHatched(pen, `${PALETTE.ready}38`, "#0A3A1C", [10, 7]);
export const drawThreatenedIfFreed = (pen: Pen) =>
  drawHatched(pen, `${PALETTE.ready}28`, "transparent", [3, 7]);

function facing(pen: Pen, from: Point, to: Point, at: Point, draw: () => void): void {
  turned(pen, centreOf(at), Math.atan2(to[1] - from[1], to[0] - from[0]), draw);
}

function boxAround(from: Point, to: Point): Box {
  const [left, top] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
  const [width, height] = [Math.abs(from[0] - to[0]) + 1, Math.abs(from[1] - to[1]) + 1];
  return [left * TILE + 2, top * TILE + 2, width * TILE - 4, height * TILE - 4];
}

function framed({ selected, hint }: Marks): Box[] {
  const boxes = selected ? [boxAround(selected, selected)] : [];
  if (hint?.type === "swap") boxes.push(boxAround(hint.from, hint.to));
  if (hint?.type === "tap") boxes.push(boxAround(hint.at, hint.at));
  return boxes;
}

export function drawMarksUnder(pen: Pen, marks: Marks): void {
  for (const box of framed(marks)) rounded(pen, box, 11, { fill: "#5B71AE88" });
  for (const at of marks.struck)
    rounded(pen, boxAround(at, at), 9, { fill: `${PALETTE.preview}55`, stroke: PALETTE.preview, width: 2.5 });
}

function drawAim(pen: Pen, { area, doomed, colour }: Aim, beat: number): void {
  for (const at of area) {
    rounded(pen, boxAround(at, at), 9, { stroke: PALETTE.ink, width: 8 });
    rounded(pen, boxAround(at, at), 9, { fill: `${colour}30`, stroke: lit(colour, 0.45), width: 4 });
  }
  for (const at of doomed) {
    placed(pen, centreOf(at), 1 + beat * 0.06, () => {
      shape(pen, "M-22 -22L22 22M22 -22L-22 22", { stroke: PALETTE.ink, width: 16 });
      shape(pen, "M-22 -22L22 22M22 -22L-22 22", { stroke: "#FFFFFF", width: 8 });
    });
  }
}

/** `beat` swings between -1 and 1. */
export function drawMarksOver(pen: Pen, marks: Marks, beat: number): void {
  for (const { from, to } of marks.threats.filter(({ ifFreed }) => !ifFreed)) {
    const reach = from[0] === to[0] || from[1] === to[1] ? 43 : 50;
    const tip = `M${reach + 12 + beat * 2} 0l-12 -10v20z`;
    facing(pen, from, to, from, () => shape(pen, tip, { fill: PALETTE.ready, stroke: "#03170F", width: 3 }));
  }
  if (marks.aim) drawAim(pen, marks.aim, beat);
  for (const box of framed(marks)) {
    rounded(pen, box, 11, { stroke: PALETTE.ink, width: 7 });
    rounded(pen, box, 11, { stroke: PALETTE.preview, width: 3 });
  }
  const { hint } = marks;
  if (hint?.type !== "swap") return;
  facing(pen, hint.from, hint.to, partWay(hint.from, hint.to, 0.5), () => {
    circle(pen, [0, 0], 15 + beat, inked(PALETTE.preview, 3));
    shape(pen, "M-11 0l8 -7v14zM11 0l-8 -7v14z", { fill: PALETTE.ink });
  });
}
