import type { Emit } from "../core/rules.ts";
import type { BattleEvent } from "./events.ts";
import type { Fighter } from "./fighter.ts";
import type { Deed, Goal } from "./files/objectives.ts";
import type { BattleState } from "./state.ts";

export interface GoalProgress {
  readonly goal: Goal;
  readonly deeds: number;
  /** Whether a win now would pay it. */
  readonly reached: boolean;
  /** Whether it can no longer be reached. */
  readonly missed: boolean;
}

function goalOf({ setup, goal }: BattleState): Goal | undefined {
  return goal === undefined ? undefined : setup.goals?.choices.find(({ id }) => id === goal);
}

export function goalProgress(state: BattleState): GoalProgress | undefined {
  const goal = goalOf(state);
  if (!goal) return undefined;
  const { deeds, outcome } = state;
  const met = goal.atMost ? deeds <= goal.count : deeds >= goal.count;
  const reached = met && outcome?.won !== false;
  return { goal, deeds, reached, missed: !reached && (goal.atMost || outcome !== undefined) };
}

export function countDeed(state: BattleState, deed: Deed): void {
  if (goalOf(state)?.deed === deed) state.deeds++;
}

/** A squad opens a chest by stopping on it. */
export function openChest(state: BattleState, { id, tile }: Fighter, emit?: Emit<BattleEvent>): void {
  if (state.chests.length === 0 || !state.chests.includes(tile.index)) return;
  state.chests = state.chests.filter((index) => index !== tile.index);
  countDeed(state, "chest");
  emit?.({ type: "chest_opened", id, at: tile.point });
}
