import type { Point } from "../../core/grid.ts";
import { PALETTE } from "../../core/palette.ts";
import { glowing, isolated, linear, type Pen } from "./pen.ts";
import { rounded } from "./shapes.ts";

const ICON_BOX = 512;

interface IconStyle {
  readonly light: string;
  readonly dark?: string;
  /** Width of the ink edge, in the pen's units. */
  readonly edge?: number;
  readonly rotation?: number;
}

export function drawIcon(pen: Pen, outline: string, centre: Point, size: number, style: IconStyle): void {
  const { light, dark = light, edge = 1.5, rotation = 0 } = style;
  const path = new Path2D(outline);
  isolated(pen, () => {
    pen.translate(...centre);
    pen.rotate(rotation);
    pen.scale(size / ICON_BOX, size / ICON_BOX);
    pen.translate(-ICON_BOX / 2, -ICON_BOX / 2);
    if (edge > 0) {
      pen.strokeStyle = PALETTE.ink;
      pen.lineWidth = (edge * 2 * ICON_BOX) / size;
      pen.stroke(path);
    }
    pen.fillStyle = linear(pen, [150, 40], [330, 480], light, dark);
    pen.fill(path);
  });
}

interface TextStyle {
  readonly colour?: string;
  readonly edge?: number;
  readonly display?: boolean;
}

function fontOf(size: number, display = false): string {
  return display ? `700 ${size}px Cinzel, serif` : `800 ${size}px Atkinson, sans-serif`;
}

export function drawText(pen: Pen, text: string, centre: Point, size: number, style: TextStyle = {}): void {
  const baseline = centre[1] + size * 0.34;
  pen.font = fontOf(size, style.display);
  pen.textAlign = "center";
  if (style.edge) {
    pen.strokeStyle = PALETTE.ink;
    pen.lineWidth = style.edge;
    pen.strokeText(text, centre[0], baseline);
  }
  pen.fillStyle = style.colour ?? PALETTE.text;
  pen.fillText(text, centre[0], baseline);
}

interface PillStyle {
  readonly size?: number;
  readonly fill?: string;
  readonly border?: string;
  readonly colour?: string;
  readonly icon?: string;
}

/** A label on a dark plate, readable over any ground. */
export function drawPill(pen: Pen, text: string, [x, y]: Point, style: PillStyle = {}): void {
  const { size = 13, fill = PALETTE.ink, border, colour = PALETTE.text, icon } = style;
  pen.font = fontOf(size);
  const iconRoom = icon ? size + 5 : 0;
  const width = pen.measureText(text).width + 14 + iconRoom;
  const plate = [x - width / 2, y - size / 2 - 4, width, size + 8] as const;
  glowing(pen, "#0007", 5, 2, () => rounded(pen, plate, 6, { fill }));
  rounded(pen, plate, 6, { stroke: border, width: 1.5 });
  drawText(pen, text, [x + iconRoom / 2, y], size, { colour });
  if (icon) drawIcon(pen, icon, [plate[0] + 7 + size / 2, y], size + 1, { light: colour, edge: 0 });
}
