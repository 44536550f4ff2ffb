import type { Shift } from "../../../battle/changes.ts";
import type { Threat } from "../../../battle/forecast.ts";
import type { OrderPreview } from "../../../battle/order-preview.ts";
import { manhattan, offset, type Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { isolated } from "../../art/pen.ts";
import { line } from "../../art/shapes.ts";
import { centreOf } from "../field/view.ts";
import { drawArc, drawThrust } from "./arrows.ts";
import type { DrawContext } from "./draw-context.ts";

const MARCH_SPEED = 14;
/** The colour of a shove, a pull or a swap that the end of the round brings. */
const THROWN = "#FF9F3D";

export function drawThreat({ pen, view, time }: DrawContext, { mob, from, at, deed }: Threat): void {
  if (!at) return;
  const start = from ?? mob.tile.point;
  const colour = deed === "heal" ? PALETTE.good : PALETTE.foe;
  const ends = [centreOf(view, start), centreOf(view, at)] as const;
  if (deed !== "heal" && manhattan(start, at) === 1 && (deed === "strike" || start !== mob.tile.point))
    drawThrust(pen, ...ends, colour);
  else drawArc(pen, ...ends, { colour, width: 7, dash: [1, 14], march: time * MARCH_SPEED });
}

export function drawRoute({ pen, view }: DrawContext, path: readonly Point[], colour: string): void {
  const centres = path.map((tile) => offset(centreOf(view, tile), [0, 14]));
  isolated(pen, () => {
    pen.setLineDash([1, 13]);
    line(pen, centres, PALETTE.ink, 11);
    line(pen, centres, colour, 7);
  });
}

/** An arrow for each tile that a fighter is thrown over, or an arc to where it trades places. */
function drawShift({ pen, view }: DrawContext, { how, path: [from, to] }: Shift, colour: string): void {
  if (!from || !to || how === "moved") return;
  const steps = manhattan(from, to);
  if (how === "swapped" && steps > 1) {
    drawArc(pen, centreOf(view, from), centreOf(view, to), { colour, width: 5 });
    return;
  }
  const along = (step: number): Point =>
    centreOf(view, offset(from, [((to[0] - from[0]) * step) / steps, ((to[1] - from[1]) * step) / steps]));
  for (let step = 0; step < steps; step++) drawThrust(pen, along(step), along(step + 1), colour);
}

export function drawComingShifts(context: DrawContext, shifts: readonly Shift[]): void {
  for (const shift of shifts) drawShift(context, shift, THROWN);
}

export function drawBlows(context: DrawContext, { events, changes }: OrderPreview): void {
  const { pen, view, time } = context;
  for (const event of events) {
    if (event.type === "attacked") {
      const ends = [centreOf(view, event.from), centreOf(view, event.at)] as const;
      const style = { colour: PALETTE.preview, width: 5, dash: [10, 11], march: time * MARCH_SPEED };
      if (event.style === "melee" && manhattan(event.from, event.at) === 1)
        drawThrust(pen, ...ends, PALETTE.preview);
      else drawArc(pen, ...ends, style);
    } else if (event.type === "shoved" && event.blocked) {
      drawThrust(
        pen,
        centreOf(view, event.to),
        centreOf(view, offset(event.to, event.direction)),
        PALETTE.gold,
      );
    }
  }
  for (const shift of changes.shifts) drawShift(context, shift, PALETTE.gold);
}
