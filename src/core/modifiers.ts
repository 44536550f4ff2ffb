import * as z from "zod";
import { decimal } from "./fields.ts";

/** A change to one of the figures that `figureSchema` names. Each engine adds its own conditions. */
export function modifierSchema<Figure extends z.ZodType<string>>(figureSchema: Figure) {
  return z.object({
    figure: figureSchema.describe("What it changes."),
    add: decimal(-1_000_000, 1_000_000).default(0).describe("Added to the figure."),
    times: decimal(0, 1000).default(1).describe("Multiplies the figure, after all additions."),
  });
}

export interface Modifier<Figure extends string = string> {
  readonly figure: Figure;
  readonly add: number;
  readonly times: number;
}

/** A figure under the modifiers that apply to its holder: first every addition, then every factor. */
export function modified<Figure extends string>(
  base: number,
  figure: Figure,
  modifiers: readonly Modifier<Figure>[],
): number {
  let sum = base;
  let factor = 1;
  for (const modifier of modifiers) {
    if (modifier.figure !== figure) continue;
    sum += modifier.add;
    factor *= modifier.times;
  }
  return sum * factor;
}
