import type { Point } from "../core/grid.ts";
import { countOf, has, maskOf, pointsWhere } from "./board/board.ts";
import { SPREADER } from "./board/pieces.ts";
import type { Level } from "./level.ts";
import { age, claimsOf, roomToSpread, sourceOf, targetOf } from "./move/spread.ts";
import { cloneState, type PuzzleState } from "./state.ts";

export type Goal = { readonly met: boolean } & (
  | { readonly kind: "spreaders"; readonly left: number }
  | {
      readonly kind: "collectibles" | "obstacles" | "score";
      readonly reached: number;
      readonly target: number;
    }
);

/** What the spreaders can do after the next move, unless it destroys one of them. */
export interface Threats {
  /** Each spreader that will be out of grace, with each cell that it could take as the board stands. */
  readonly reaches: readonly { readonly from: Point; readonly to: Point }[];
  /** The most cells that will be taken. */
  readonly most: number;
}

export interface PuzzleResult {
  readonly won: boolean;
  readonly stars: number;
  readonly score: number;
  readonly movesUsed: number;
  readonly movesLeft: number;
  readonly collected: number;
  readonly obstaclesBroken: number;
  readonly spreadersCleared: number;
  readonly spreadersLeft: number;
}

export function movesLeft(state: PuzzleState): number {
  return state.setup.level.maxMoves - state.movesUsed;
}

export function spreaderCount(state: PuzzleState): number {
  return countOf(state.board, SPREADER);
}

export function spreaderCells(state: PuzzleState): Point[] {
  return pointsWhere(state.board, (board, y) => maskOf(board, SPREADER, y));
}

export function isImmune({ setup }: PuzzleState, [x, y]: Point): boolean {
  return has(setup.immune[y] ?? 0, x);
}

/** All that must be met to win. */
export function goalsOf(state: PuzzleState): Goal[] {
  const { level } = state.setup;
  const left = spreaderCount(state);
  if (level.spreaderTarget) return [{ kind: "spreaders", left, met: left === 0 }];
  const targets = [
    { kind: "collectibles", reached: state.collected, target: level.collectibleTarget } as const,
    { kind: "obstacles", reached: state.obstaclesBroken, target: level.obstacleTarget } as const,
  ].filter(({ target }) => target > 0);
  const score = { kind: "score", reached: state.score, target: level.targetScore } as const;
  return (targets.length > 0 ? targets : [score]).map((goal) => ({
    ...goal,
    met: goal.reached >= goal.target,
  }));
}

/** The scores at which a win earns its second and its third star. */
export function starScores({ targetScore }: Level): { two: number; three: number } {
  return { two: Math.ceil(1.5 * targetScore), three: 2 * targetScore };
}

/** The last move on which a win leaves half the moves. */
export function threeStarMove({ maxMoves }: Level): number {
  return Math.floor(maxMoves / 2);
}

/** 0 unless the level is won. Half the moves left earns three stars at any score. */
export function starsOf(state: PuzzleState): number {
  if (!state.outcome?.won) return 0;
  const { two, three } = starScores(state.setup.level);
  if (state.score >= three || state.movesUsed <= threeStarMove(state.setup.level)) return 3;
  return state.score >= two ? 2 : 1;
}

export function threatsOf(state: PuzzleState): Threats {
  const next = cloneState(state);
  const spreaders = age(next);
  const room = state.outcome ? 0 : roomToSpread(state.setup.level, spreaders);
  const reaches =
    room === 0 ? [] : claimsOf(next).map((claim) => ({ from: sourceOf(claim), to: targetOf(claim) }));
  const targets = new Set(reaches.map(({ to }) => to.join()));
  // Which cell a one-target kind picks does not change how many claims there are.
  return { reaches, most: Math.min(room, targets.size, claimsOf(next, next.random).length) };
}

export function puzzleResult(state: PuzzleState): PuzzleResult {
  const { score, movesUsed, collected, obstaclesBroken, spreadersCleared } = state;
  return {
    won: state.outcome?.won ?? false,
    stars: starsOf(state),
    score,
    movesUsed,
    movesLeft: movesLeft(state),
    collected,
    obstaclesBroken,
    spreadersCleared,
    spreadersLeft: spreaderCount(state),
  };
}
