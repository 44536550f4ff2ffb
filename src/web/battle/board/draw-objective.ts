import skull from "virtual:icon/death-skull";
import padlock from "virtual:icon/padlock";
import { type Changes, destinationOf } from "../../../battle/changes.ts";
import { type Point, samePoint } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { drawIcon, drawPill } from "../../art/lettering.ts";
import { isolated, type Pen, placed } from "../../art/pen.ts";
import { halo, line, rounded } from "../../art/shapes.ts";
import { centreOf, TILE } from "../field/view.ts";
import { OBJECTIVE_ICONS } from "../objectives/icons.ts";
import { drawCage, drawChest } from "../objectives/props.ts";
import { type DrawContext, INSET, stampTile } from "./draw-context.ts";
import type { Piece, Scene, WayOut } from "./scene.ts";

const OPEN = "#7CFFB2";
const SHUT = "#B5DCCB";

function drawExitTile(pen: Pen, open: boolean): void {
  const colour = open ? OPEN : SHUT;
  rounded(pen, INSET, 7, { fill: open ? "#0E6B45C0" : "#153B3AD0", stroke: PALETTE.ink, width: 6 });
  if (open) halo(pen, [0, 0], 0, 38, `${OPEN}A0`, `${OPEN}00`);
  else pen.setLineDash([10, 8]);
  rounded(pen, INSET, 7, { stroke: colour, width: 3 });
  pen.setLineDash([]);
  drawIcon(pen, OBJECTIVE_ICONS.escape, [0, 0], 42, { light: "#FFFFFF", dark: colour });
  if (!open) drawIcon(pen, padlock, [20, 19], 27, { light: PALETTE.gold });
}

export function drawWayOut(context: DrawContext, { tiles, opens }: WayOut): void {
  const open = opens === undefined;
  for (const tile of tiles) stampTile(context, `exit ${open}`, tile, (face) => drawExitTile(face, open));
}

export function drawWagonRoute({ pen, view, time }: DrawContext, { route }: WayOut): void {
  isolated(pen, () => {
    const centres = route.map((tile) => centreOf(view, tile));
    line(pen, centres, `${PALETTE.ink}70`, 13);
    pen.setLineDash([9, 12]);
    pen.lineDashOffset = -time * 9;
    line(pen, centres, OPEN, 4.5);
  });
}

/** A cage or a chest steps aside, and in front of whoever stands on its tile. */
export function drawProps(
  context: DrawContext,
  scene: Scene,
  pieces: readonly Piece[],
  front: boolean,
): void {
  const { pen, view, sprites } = context;
  const props = [
    { key: "cage", tiles: scene.captives, draw: drawCage },
    { key: "chest", tiles: scene.chests, draw: drawChest },
  ];
  for (const { key, tiles, draw } of props) {
    for (const tile of tiles) {
      if (pieces.some(({ at }) => samePoint(at, tile)) !== front) continue;
      const [x, y] = centreOf(view, tile);
      const beckon = 44 + Math.sin(context.time * 2.4) * 3;
      if (!front)
        halo(pen, [x, y], 14, beckon, `${PALETTE.preview}F0`, `${PALETTE.gold}A0`, `${PALETTE.gold}00`);
      placed(pen, front ? [x + 26, y + 9] : [x, y], front ? 0.55 : 1, () =>
        sprites.stamp(pen, key, [0, 0], 100, draw),
      );
    }
  }
}

export interface Label {
  readonly at: Point;
  readonly text: string;
  readonly colour: string;
  readonly icon?: string;
}

/** What the objective's tiles have to say: how each captive fares, where the wagon stops, when the way out opens. */
export function objectiveLabels(scene: Scene, order: Changes, coming: Changes): Label[] {
  const { tiles, opens, route } = scene.wayOut;
  const stop = route.length > 0 ? destinationOf(coming.shifts, 0) : undefined;
  const shut = opens === undefined ? [] : tiles.slice(0, 1);
  return [
    ...coming.freed.map((at) => ({ at, text: "Freed", colour: OPEN })),
    ...coming.lost.map((at) => ({ at, text: "Lost", colour: PALETTE.bad, icon: skull })),
    ...order.opened.map((at) => ({ at, text: "Opens", colour: PALETTE.gold })),
    ...(stop ? [{ at: stop, text: "Stops", colour: OPEN, icon: OBJECTIVE_ICONS.escort }] : []),
    ...shut.map((at) => ({ at, text: `Round ${opens}`, colour: SHUT })),
  ];
}

/** On the top edge of its tile, clear of the health bar of whoever stands there. */
export function drawLabel(context: DrawContext, { at, text, colour, icon }: Label): void {
  const { pen, view, sprites, textScale } = context;
  const [x, y] = centreOf(view, at);
  sprites.stamp(pen, `label ${text}`, [x, y - TILE / 2 + 4], 170, (plate) =>
    drawPill(plate, text, [0, 0], { size: 12.5 * textScale, colour, border: colour, icon }),
  );
}
