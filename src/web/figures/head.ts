import { PALETTE } from "../../core/palette.ts";
import { lit } from "../art/colour.ts";
import { drawIcon } from "../art/lettering.ts";
import type { Pen } from "../art/pen.ts";
import { ellipse } from "../art/shapes.ts";

/** Without a `skin`, a face has its own, a hood is cut from the cloak, and anything else is steel. */
export interface Colours {
  readonly cloak: string;
  readonly skin?: string;
}

export interface Head {
  readonly size: number;
  /** What it sits on. Only a walker holds a weapon, and a creature or a flier is the whole animal. */
  readonly body: "walker" | "beast" | "spider" | "creature" | "flier";
  /** Whether there is no room left for a crown. */
  readonly hatted: boolean;
  /** Around the origin, facing right. */
  readonly draw: (pen: Pen, colours: Colours) => void;
}

interface Style {
  readonly body?: Head["body"];
  readonly hatted?: boolean;
  readonly cloth?: boolean;
  /** The height of the dark that shows through its eyes, as a share of its size. */
  readonly backing?: number;
}

function isWholeAnimal({ body }: Pick<Head, "body">): boolean {
  return body === "creature" || body === "flier";
}

export function iconHead(outline: string, size: number, style: Style = {}): Head {
  const { body = "walker", hatted = false, cloth = false, backing = 0.28 } = style;
  const draw: Head["draw"] = (pen, { skin, cloak }) => {
    const whole = isWholeAnimal({ body });
    if (!whole) ellipse(pen, [0, 0], size * 0.25, size * backing, { fill: PALETTE.ink });
    const worn = cloth
      ? { light: lit(cloak, 0.7), dark: lit(cloak, 0.1) }
      : { light: "#FFFFFF", dark: "#8FA4C6" };
    const paint = skin ? { light: lit(skin, 0.35), dark: whole ? cloak : lit(skin, -0.08) } : worn;
    drawIcon(pen, outline, [0, 0], size, { ...paint, edge: 2.2 });
  };
  return { size, body, hatted, draw };
}
