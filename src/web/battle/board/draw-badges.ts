import skull from "virtual:icon/death-skull";
import type { StatusName } from "../../../army/traits.ts";
import type { Loss } from "../../../battle/forecast.ts";
import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { drawIcon, drawPill, drawText } from "../../art/lettering.ts";
import { placed } from "../../art/pen.ts";
import { circle, inked } from "../../art/shapes.ts";
import { centreOf } from "../field/view.ts";
import type { DrawContext } from "./draw-context.ts";
import type { Piece } from "./scene.ts";
import { STATUS_LOOKS } from "./status-looks.ts";

const TAG_SIZE = 15;
/** From a tile's centre down to the top of its health bar. */
const BAR_TOP = 27;

const TAG_COLOURS = {
  dealt: { fill: PALETTE.preview, border: PALETTE.ink, colour: PALETTE.ink },
  coming: { fill: "#B3261E", border: "#FFD2CB", colour: "#FFFFFF" },
  warded: { fill: "#17447F", border: "#FFD2CB", colour: "#FFFFFF" },
  gain: { fill: "#146B3A", border: "#C4FFD6", colour: "#FFFFFF" },
};

/** A change of health that is foretold. */
export interface Tag {
  readonly at: Point;
  readonly text: string;
  readonly tone: keyof typeof TAG_COLOURS;
  readonly fatal?: boolean;
}

/** A loss that the order itself deals is cream; one that the end of the round brings is red. */
export function lossTag({ amount, fatal }: Loss, at: Point, dealt: boolean): Tag {
  const text = amount > 0 ? `−${amount}` : fatal ? "Falls" : "0";
  return { at, text, fatal, tone: dealt ? "dealt" : amount > 0 || fatal ? "coming" : "warded" };
}

/** Those of one tile stand in rows on its health bar, clear of the face. */
export function drawTags(context: DrawContext, tags: readonly Tag[]): void {
  const size = TAG_SIZE * context.textScale;
  for (const [place, { at, text, tone, fatal }] of tags.entries()) {
    const [x, y] = centreOf(context.view, at);
    const row = tags.slice(0, place).filter((other) => other.at === at).length;
    const centre: Point = [x - 5, y + BAR_TOP - (row + 0.5) * (size + 8)];
    context.sprites.stamp(context.pen, `${text} ${fatal} ${tone}`, centre, 150, (pen) =>
      drawPill(pen, text, [0, 0], { ...TAG_COLOURS[tone], size, icon: fatal ? skull : undefined }),
    );
  }
}

export function drawOrder({ pen, view, textScale }: DrawContext, { at, duty }: Piece, order: number): void {
  const [x, y] = centreOf(view, at);
  const aside = duty === "leader" ? 6 : 0;
  placed(pen, [x + 28 + aside, y - 29 - aside], textScale, () => {
    circle(pen, [0, 0], 12, inked(PALETTE.text, 3));
    drawText(pen, `${order}`, [0, 0], 16, { colour: PALETTE.ink });
  });
}

/** Down the left edge of a tile. One that is only foretold has a dashed ring. */
export function drawStatuses(
  { pen, view, sprites, textScale }: DrawContext,
  at: Point,
  held: readonly StatusName[],
  foretold: readonly StatusName[],
): void {
  const [x, y] = centreOf(view, at);
  for (const [place, name] of [...new Set([...held, ...foretold])].entries()) {
    const { icon, colour } = STATUS_LOOKS[name];
    const has = held.includes(name);
    sprites.stamp(pen, `status ${name} ${has}`, [x - 30, y - 29 + place * 21 * textScale], 40, (badge) =>
      placed(badge, [0, 0], textScale, () => {
        circle(badge, [0, 0], 12, { fill: PALETTE.ink });
        badge.setLineDash([2, 4]);
        circle(badge, [0, 0], 10.5, has ? { fill: colour } : { stroke: PALETTE.preview, width: 1.6 });
        drawIcon(badge, icon, [0, 0], 16, { light: has ? PALETTE.ink : colour, edge: 0 });
      }),
    );
  }
}
