import { PALETTE } from "../../../core/palette.ts";
import { factionTypeOf, type WorldSetup } from "../../../overworld/setup.ts";
import { formatColour, mix, parseColour } from "../../art/colour.ts";

/** A pack's colour at full brightness, so that even a dark one shows on ink. */
export function vivid(colour: string): string {
  const [red, green, blue] = parseColour(colour);
  const lift = 255 - Math.max(red, green, blue);
  return mix(formatColour([red + lift, green + lift, blue + lift]), "#FFFFFF", red + green < 150 ? 0.3 : 0);
}

export function factionColour(setup: WorldSetup, faction: string): string {
  return vivid(factionTypeOf(setup, faction).threatTypes[0]?.colour ?? PALETTE.foe);
}

export function blightColour(setup: WorldSetup, faction: string): string {
  const { color } = factionTypeOf(setup, faction).blight;
  return color ? vivid(color) : factionColour(setup, faction);
}
