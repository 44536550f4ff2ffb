import type { Point } from "../../../core/grid.ts";
import type { Pen } from "../../art/pen.ts";
import type { Sprites } from "../../art/sprites.ts";
import type { MobLook } from "../../figures/mob-look.ts";
import type { Landscape } from "../field/landscapes.ts";
import type { View } from "../field/view.ts";

/** What one frame of the board is drawn with. The pen's origin is the board's top left corner. */
export interface DrawContext {
  readonly pen: Pen;
  readonly view: View;
  readonly sprites: Sprites;
  readonly landscape: Landscape;
  readonly cover: readonly Point[];
  readonly lookOf: (kind: string) => MobLook;
  /** Enlarges numbers and badges where tiles are small. */
  readonly textScale: number;
  /** Seconds, for idle movement. It stands still when the page is calm. */
  readonly time: number;
}
