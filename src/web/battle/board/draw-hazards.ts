import bomb from "virtual:icon/unlit-bomb";
import type { Changes } from "../../../battle/changes.ts";
import type { OrderPreview } from "../../../battle/order-preview.ts";
import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { lit, parseColour } from "../../art/colour.ts";
import { drawPill } from "../../art/lettering.ts";
import { drawHatch } from "../../art/marks.ts";
import { isolated, type Pen, placed, TURN } from "../../art/pen.ts";
import { type Box, halo, polygon, rounded } from "../../art/shapes.ts";
import { drawSpark } from "../../overworld/blight/marks.ts";
import { centreOf } from "../field/view.ts";
import { drawDugPit } from "../objectives/props.ts";
import { type DrawContext, INSET, stampTile } from "./draw-context.ts";
import { creepAmounts, type Scene } from "./scene.ts";

// Creep, pits and blasts: as they are, and as the order that is pointed at would leave them.

const HATCH: Box = [-35, -35, 70, 70];
const FORETOLD = 0.62;

/** Red hatching marks a blow that is coming, so red creep is hatched in the colour of bone. */
function hatchColour(creep: string): string {
  const [, green, blue] = parseColour(creep);
  return green < 110 && blue < 110 ? "#E8D5B0" : creep;
}

/** What creep takes when the round ends, as the island shows it. */
export function drawCreepHatch(pen: Pen, creep: string): void {
  const colour = hatchColour(creep);
  const ground = lit(creep, -0.8);
  drawHatch(pen, HATCH, lit(colour, 0.1), `${ground}C4`, 17.5);
  rounded(pen, HATCH, 7, { stroke: `${ground}D0`, width: 2.5 });
}

function faded({ pen }: DrawContext, opacity: number, draw: () => void): void {
  isolated(pen, () => {
    pen.globalAlpha = opacity;
    draw();
  });
}

export function drawStain(context: DrawContext, scene: Scene, preview: OrderPreview | undefined): void {
  const { pen, stains, time } = context;
  const changed = preview && preview.changes.washed.length + preview.changes.spread.length > 0;
  faded(context, changed ? 0.3 : 1, () => stains.now.draw(pen, scene.creep, time));
  if (changed) stains.previewed.draw(pen, creepAmounts(preview.after), time);
}

export function drawPits(context: DrawContext, scene: Scene, changes: readonly Changes[]): void {
  for (const tile of scene.pits) stampTile(context, "pit", tile, drawDugPit);
  faded(context, FORETOLD, () => {
    for (const tile of changes.flatMap(({ dug }) => dug)) stampTile(context, "pit", tile, drawDugPit);
  });
}

/** A spark stands where creep would be washed away or held back. */
export function drawHatching(context: DrawContext, scene: Scene, order: Changes, coming: Changes): void {
  const hatch = (tile: Point) =>
    stampTile(context, "hatch", tile, (pen) => drawCreepHatch(pen, context.creepStyle.colour));
  const held = [...order.held, ...coming.held].filter((tile) => !coming.spread.includes(tile));
  for (const tile of new Set([...scene.hatched, ...coming.spread])) {
    if (held.includes(tile)) faded(context, 0.25, () => hatch(tile));
    else if (!order.spread.includes(tile)) hatch(tile);
  }
  for (const tile of [...held, ...order.washed, ...coming.washed])
    stampTile(context, "spark", tile, (pen) => placed(pen, [0, 0], 1.4, () => drawSpark(pen)));
}

function drawBlastTile(pen: Pen): void {
  const burst = Array.from({ length: 20 }, (_, step): Point => {
    const [angle, radius] = [(step / 20) * TURN, step % 2 ? 19 : 34];
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  });
  rounded(pen, INSET, 7, { fill: "#6B1E0880", stroke: "#FFB03A", width: 3 });
  polygon(pen, burst, { fill: "#F0601ED0", stroke: "#FFD27A" });
  halo(pen, [0, 0], 0, 20, PALETTE.preview, "#FFC93C00");
}

export function drawBlasts(context: DrawContext, blasts: Changes["blasts"]): void {
  faded(context, 0.88 + Math.sin(context.time * 6) * 0.12, () => {
    for (const at of new Set(blasts.map(({ at }) => at))) stampTile(context, "blast", at, drawBlastTile);
  });
}

/** For tiles that nobody stands on. Whoever does has the blast in its own loss. */
export function drawBlastAmounts(context: DrawContext, blasts: Changes["blasts"]): void {
  const { pen, sprites, view, textScale } = context;
  for (const { at, amount } of blasts)
    sprites.stamp(pen, `blast ${amount}`, centreOf(view, at), 110, (label) =>
      drawPill(label, `${amount}`, [0, 0], { size: 14 * textScale, colour: "#FFD27A", icon: bomb }),
    );
}
