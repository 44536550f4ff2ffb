import type { Point } from "../../../core/grid.ts";
import type { Pen } from "../../art/pen.ts";
import type { Sprites } from "../../art/sprites.ts";
import type { MobLook } from "../../figures/mob-look.ts";
import type { Soldier } from "../../figures/squad-figure.ts";
import type { BlightStyle } from "../../overworld/blight/styles.ts";
import type { Stain } from "../creep/stain.ts";
import type { Landscape } from "../field/landscapes.ts";
import { centreOf, TILE, type View } from "../field/view.ts";

/** What one frame of the board is drawn with. The pen's origin is the board's top left corner. */
export interface DrawContext {
  readonly pen: Pen;
  readonly view: View;
  readonly sprites: Sprites;
  readonly landscape: Landscape;
  readonly cover: readonly Point[];
  readonly lookOf: (kind: string) => MobLook;
  /** By a squad's id. */
  readonly unitsOf: (id: number) => readonly Soldier[];
  readonly creepStyle: BlightStyle;
  /** The creep as it is, and as the order that is pointed at would leave it. */
  readonly stains: { readonly now: Stain; readonly previewed: Stain };
  readonly indexOf: (tile: Point) => number;
  /** Enlarges numbers and badges where tiles are small. */
  readonly textScale: number;
  /** Seconds, for idle movement. It stands still when the page is calm. */
  readonly time: number;
}

/** The face of a tile, around its middle. */
export const INSET = [-39, -39, 78, 78] as const;

export function stampTile(context: DrawContext, key: string, tile: Point, draw: (pen: Pen) => void): void {
  context.sprites.stamp(context.pen, key, centreOf(context.view, tile), TILE, draw);
}
