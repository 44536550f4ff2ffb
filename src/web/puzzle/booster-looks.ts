import cycle from "virtual:icon/cycle";
import hammer from "virtual:icon/thor-hammer";
import bomb from "virtual:icon/unlit-bomb";
import { PALETTE } from "../../core/palette.ts";
import type { Booster } from "../../puzzle/actions.ts";

interface BoosterLook {
  readonly name: string;
  readonly does: string;
  /** Shown while it is in hand. */
  readonly prompt: string;
  readonly icon: string;
  readonly colour: string;
}

export const BOOSTER_LOOKS: Record<Booster, BoosterLook> = {
  hammer: {
    name: "Hammer",
    does: "Break one cell",
    prompt: "Choose the cell to break.",
    icon: hammer,
    colour: "#8FB4E8",
  },
  bomb: {
    name: "Bomb",
    does: "Clear 3 by 3",
    prompt: "Choose the middle of the blast.",
    icon: bomb,
    colour: "#FF9F3D",
  },
  shuffle: {
    name: "Shuffle",
    does: "Mix all gems",
    prompt: "Choose any cell to mix the gems.",
    icon: cycle,
    colour: PALETTE.violet,
  },
};
