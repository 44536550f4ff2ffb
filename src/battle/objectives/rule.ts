import type { Emit, Outcome } from "../../core/rules.ts";
import type { Tile } from "../board.ts";
import type { BattleEvent } from "../events.ts";
import { type Objective, objectiveSchema } from "../files/objectives.ts";
import type { BattleSetup } from "../setup.ts";
import type { BattleState } from "../state.ts";

export interface Progress {
  readonly done: number;
  readonly of: number;
  /** What is counted. */
  readonly unit: "waves" | "nests" | "health" | "captives" | "steps" | "squads";
}

/** One way to win. Rules, bots and the panel all ask it. */
export interface ObjectiveRule {
  /** Whether there is a banner, or a wagon, on the board to guard. A garrison always has its keep. */
  readonly guards: boolean;
  /** What it does as a round ends, after the mobs have acted and before the creep spreads. */
  endRound?(state: BattleState, emit?: Emit<BattleEvent>): void;
  judge(state: BattleState, roundIsOver: boolean): Outcome | undefined;
  progress(state: BattleState): Progress;
  /** The tiles that it is about, as things stand. */
  places(state: BattleState): Tile[];
}

const PLAIN_HOLD = objectiveSchema.parse({ id: "hold", name: "Hold" });

export function objectiveOf({ objective }: Pick<BattleSetup, "objective">): Objective {
  return objective ?? PLAIN_HOLD;
}

export function won(reason: string): Outcome {
  return { won: true, reason };
}

export function wavesAreCleared({ stages }: BattleState): boolean {
  return stages.every((stage) => stage === "completed");
}

/** With nobody left to stand in the way, the rest would be a walk. */
export function winIfUnopposed(state: BattleState): Outcome | undefined {
  const unopposed = state.mobs.length + state.marks.length === 0 && wavesAreCleared(state);
  return unopposed ? won("field cleared") : undefined;
}
