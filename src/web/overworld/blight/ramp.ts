import { clamp } from "../../../core/numbers.ts";
import { type Channels, lit, parseColour } from "../../art/colour.ts";
import { step } from "../terrain/ground.ts";
import type { BlightStyle } from "./styles.ts";

/** The depth at which the rim lies. Clean land has 0, and the heart of a stain 1. */
export const RIM = 0.47;
export const DEEPEST = 255;
/** Red, green and blue, then how much of the texture is added to them, then the opacity. */
export const RAMP_ENTRY = 5;

/** Roads and fields still show through, faintly. */
const OPACITY = 0.95;

/** The colours across a stain's edge: withered grass, a dark lip, the glowing rim and its light on the soil. */
export function rampOf({ colour, selected }: BlightStyle, pixels: number): Float32Array {
  const ramp = new Float32Array((DEEPEST + 1) * RAMP_ENTRY);
  const width = clamp(1 / pixels, 0.052, 0.16) * (selected ? 1.35 : 1);
  const [withered, lip, glow] = [
    parseColour("#4A3D22"),
    parseColour(lit(colour, -0.86)),
    parseColour(colour),
  ];
  const core = parseColour(lit(colour, selected ? 0.9 : 0.4));
  for (let level = 0; level <= DEEPEST; level++) {
    const depth = level / DEEPEST;
    const [inside, fromRim] = [step(RIM - width, RIM, depth), Math.abs(depth - RIM)];
    let mixed = [0, 0, 0, 0, 0];
    const cover = ([red, green, blue]: Channels, amount: number, texture = 0) => {
      const paint = [red, green, blue, texture, 1];
      mixed = mixed.map((value, channel) => value + ((paint[channel] ?? 0) - value) * amount);
    };
    cover(withered, step(0.03, RIM, depth) * 0.6);
    cover(lip, step(Math.max(0.03, RIM - width * 3.2), RIM - width, depth) * 0.75);
    cover([0, 0, 0], inside * OPACITY, selected ? 1.35 : 1);
    cover(glow, inside * (step(1, RIM, depth) ** 2 * 0.4 + (selected ? 0.09 : 0)));
    cover(glow, step(width * 1.5, width * 0.5, fromRim));
    cover(core, step(width * 0.8, 0, fromRim));
    const opacity = mixed[4] ?? 0;
    if (opacity > 0)
      ramp.set([...mixed.slice(0, 4).map((value) => value / opacity), opacity], level * RAMP_ENTRY);
  }
  return ramp;
}
