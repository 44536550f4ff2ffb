import { PALETTE } from "../../../core/palette.ts";
import { drawText } from "../../art/lettering.ts";
import { isolated, placed } from "../../art/pen.ts";
import { inked, rounded, shape } from "../../art/shapes.ts";
import { centreOf } from "../field/view.ts";
import type { DrawContext } from "./draw-context.ts";
import type { Piece } from "./scene.ts";

const PIPS = 6;

/** The hollow part of the bar is the health that is about to be lost. A notch marks where a second phase begins. */
export function drawHealth(context: DrawContext, piece: Piece, loss: number): void {
  const { pen, view, textScale, creepStyle } = context;
  const { health, maxHealth, side, duty, phase } = piece;
  const [x, y] = centreOf(view, piece.at);
  const length = duty === "leader" ? 59 : 52;
  const widthOf = (amount: number) => (length * Math.max(0, amount)) / maxHealth;
  const colour = duty === "nest" ? creepStyle.colour : side === "mob" ? PALETTE.foe : PALETTE.health;
  isolated(pen, () => {
    pen.globalAlpha = piece.opacity;
    pen.translate(x - 16, y + 33);
    const frame = duty === "leader" ? PALETTE.gold : undefined;
    rounded(pen, [-3, -6.5, length + 6, 13], 4, { fill: PALETTE.ink, stroke: frame, width: 1.5 });
    rounded(pen, [0, -4, length, 8], 1.5, { fill: PALETTE.line });
    const kept = widthOf(health - loss);
    rounded(pen, [0, -4, kept, 8], 1.5, { fill: colour });
    for (let pip = 1; pip < PIPS; pip++)
      rounded(pen, [(length * pip) / PIPS - 0.7, -4, 1.4, 8], 0, { fill: PALETTE.ink });
    const hollow = { fill: PALETTE.ink, stroke: PALETTE.preview, width: 1.4 };
    if (loss > 0) rounded(pen, [kept + 0.7, -3.3, Math.max(1, widthOf(health) - kept - 1.4), 6.6], 1, hollow);
    if (phase === "first") shape(pen, `M${length / 2} -9l4.5 9l-4.5 9l-4.5 -9z`, inked(PALETTE.gold, 1.5));
    placed(pen, [-11, 0], textScale, () => {
      const width = Math.max(2, `${health}`.length) * 8 + 6;
      rounded(pen, [11 - width, -8.5, width, 17], 5, { fill: PALETTE.ink });
      drawText(pen, `${health}`, [11 - width / 2, 0], 14);
    });
  });
}
