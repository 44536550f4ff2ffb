import skull from "virtual:icon/death-skull";
import type { Loss, Threat } from "../../../battle/forecast.ts";
import { PALETTE } from "../../../core/palette.ts";
import { drawPill, drawText } from "../../art/lettering.ts";
import { placed } from "../../art/pen.ts";
import { circle, inked } from "../../art/shapes.ts";
import { centreOf } from "../field/view.ts";
import type { DrawContext } from "./draw-context.ts";

const LOSS_SIZE = 15;
/** From a tile's centre down to the top of its health bar. */
const BAR_TOP = 27;

export function drawOrder({ pen, view, textScale }: DrawContext, { mob, order }: Threat): void {
  if (order === undefined) return;
  const [x, y] = centreOf(view, mob.tile.point);
  placed(pen, [x + 28, y - 29], textScale, () => {
    circle(pen, [0, 0], 12, inked(PALETTE.text, 3));
    drawText(pen, `${order}`, [0, 0], 16, { colour: PALETTE.ink });
  });
}

/**
 * A loss that the order itself deals is cream; one that the end of the round brings is red. Losses stand in rows
 * on the health bar, clear of the face and within the tile.
 */
export function drawLoss(
  context: DrawContext,
  { amount, fatal, at }: Loss,
  dealt: boolean,
  row: number,
): void {
  const [x, y] = centreOf(context.view, at);
  const size = LOSS_SIZE * context.textScale;
  const text = amount > 0 ? `−${amount}` : fatal ? "Falls" : "0";
  const colours = dealt
    ? { fill: PALETTE.preview, border: PALETTE.ink, colour: PALETTE.ink }
    : { fill: amount > 0 ? "#B3261E" : "#17447F", border: "#FFD2CB", colour: "#FFFFFF" };
  const rise = (row + 0.5) * (size + 8);
  context.sprites.stamp(context.pen, `${text} ${fatal} ${dealt}`, [x - 5, y + BAR_TOP - rise], 150, (pen) =>
    drawPill(pen, text, [0, 0], { ...colours, size, icon: fatal ? skull : undefined }),
  );
}
