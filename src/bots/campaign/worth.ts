import type { Resources } from "../../army/resources.ts";
import type { Doom } from "../../overworld/systems/doom.ts";
import { GOLD_A_GAIN } from "./appraiser.ts";

// On the map, worth is counted in threats destroyed.

/** Of something that doubled a commander's strength. */
export const WORTH_OF_GAIN = 6;

const ALL_THE_LAND = 4;
const GOLD_A_MATERIAL = 12;

/** Land is dearer the nearer doom is. */
export function tileWorth({ blight, value }: Doom): number {
  return blight ? (ALL_THE_LAND * (1 + value / 50)) / blight.fatal : 0;
}

export function resourcesWorth({ gold, iron, wood, stone }: Resources): number {
  return (WORTH_OF_GAIN * (gold + GOLD_A_MATERIAL * (iron + wood + stone))) / GOLD_A_GAIN;
}
