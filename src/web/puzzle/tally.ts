import type { PuzzleEvent } from "../../puzzle/events.ts";
import { type Goal, goalsOf, movesLeft, spreaderCount } from "../../puzzle/queries.ts";
import type { PuzzleState } from "../../puzzle/state.ts";

/** The numbers in the panels. While an action is on show, they keep step with its events. */
export interface Tally {
  readonly score: number;
  readonly movesLeft: number;
  readonly spreaders: number;
  readonly collectibles: number;
  readonly obstacles: number;
  readonly inBonus: boolean;
}

export function tallyOf(state: PuzzleState): Tally {
  return {
    score: state.score,
    movesLeft: movesLeft(state),
    spreaders: spreaderCount(state),
    collectibles: state.collected,
    obstacles: state.obstaclesBroken,
    inBonus: false,
  };
}

export function tallyAfter(tally: Tally, event: PuzzleEvent): Tally {
  switch (event.type) {
    case "swapped":
    case "tapped":
      return { ...tally, movesLeft: tally.movesLeft - 1 };
    case "wave": {
      const destroyed = (kind: string) =>
        event.hits.filter(({ before, after }) => before.kind === kind && after.kind !== kind).length;
      return {
        ...tally,
        score: tally.score + event.points,
        spreaders: tally.spreaders - destroyed("spreader"),
        obstacles: tally.obstacles + destroyed("obstacle"),
      };
    }
    case "collected":
      return { ...tally, collectibles: event.total };
    case "spread":
      return { ...tally, spreaders: tally.spreaders + event.births.length };
    case "spreader_added":
      return { ...tally, spreaders: tally.spreaders + 1 };
    case "bonus":
      return { ...tally, score: tally.score + event.points, movesLeft: event.movesLeft, inBonus: true };
    default:
      return tally;
  }
}

export function goalsAt(state: PuzzleState, tally: Tally): Goal[] {
  return goalsOf(state).map((goal) =>
    goal.kind === "spreaders"
      ? { ...goal, left: tally.spreaders, met: tally.spreaders === 0 }
      : { ...goal, reached: tally[goal.kind], met: tally[goal.kind] >= goal.target },
  );
}
