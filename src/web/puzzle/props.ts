import type { Unit } from "../../army/units.ts";
import type { Booster, PuzzleAction } from "../../puzzle/actions.ts";
import type { PuzzleEvent } from "../../puzzle/events.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import type { Controller } from "../play/controller.ts";

export type PuzzleController = Controller<PuzzleState, PuzzleAction, PuzzleEvent>;

/** How boosters are paid for: stars on the trail, mana in a campaign. */
export interface Boosters {
  /** A line under the heading: "12 mana left". */
  readonly note: string;
  /** `tag` is a few characters on the button's badge: "×3", or a price. `refusal` is one that the rules cannot know. */
  offer(booster: Booster): { readonly tag: string; readonly refusal?: string | undefined };
  /** Called once the game has accepted one. */
  spend?(booster: Booster): void;
}

/** What the campaign adds to the screen. A purge has no undo and no stars, and can be given up or auto-resolved. */
export interface PurgeStakes {
  /** The faction's. */
  readonly colour: string;
  /** Those of each squad, for its portrait. */
  readonly units: readonly (readonly Unit[])[];
  /** How many more tiles of blight a win washes with so many moves left. */
  washed(movesLeft: number): number;
}
