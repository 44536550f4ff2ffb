import type { Point } from "../../core/grid.ts";
import { type PuzzleRejection, rejection } from "../actions.ts";
import { cellsIn, pointsWhere } from "../board/board.ts";
import { HOLE } from "../board/pieces.ts";
import { canBreak, spreaderCells } from "../queries.ts";
import type { PuzzleState } from "../state.ts";
import { type Ally, LEAST_HEALTH } from "./party.ts";
import { type Power, reaches } from "./power.ts";

/** The allies as they stand now, or as an event left them. */
export function alliesOf({ setup, party }: Pick<PuzzleState, "setup" | "party">): Ally[] {
  return setup.party?.allies.map((ally, index) => ({ ...ally, ...party?.allies[index] })) ?? [];
}

export function isCharged({ power, charge }: Ally): boolean {
  return power !== undefined && charge >= power.charge;
}

export function isSpent({ health }: Pick<Ally, "health">): boolean {
  return health <= LEAST_HEALTH;
}

/** Nothing where there is no limit. */
export function boostersLeft({ setup, party }: PuzzleState): number | undefined {
  const allowed = setup.party?.boosters;
  return allowed === undefined ? undefined : allowed - (party?.boostersUsed ?? 0);
}

export function movesUntilBoosters({ setup, movesUsed }: PuzzleState): number {
  return Math.max(0, (setup.party?.boostersAfter ?? 0) - movesUsed);
}

/** Why the party may use no booster now, if it may not. */
export function boosterRefusal(state: PuzzleState): PuzzleRejection | undefined {
  if (boostersLeft(state) === 0) return rejection("no_boosters");
  return movesUntilBoosters(state) > 0 ? rejection("boosters_not_ready") : undefined;
}

/** Every cell that a power can be aimed at. */
export function aimsOf({ board }: PuzzleState): Point[] {
  return pointsWhere(board, (_, band) => ~cellsIn(board, HOLE, band));
}

/** The cells that a power covers, whether or not it does anything to them. */
export function areaOf(state: PuzzleState, power: Power, aim: Point): Point[] {
  return aimsOf(state).filter((cell) => reaches(power, aim, cell));
}

export function hitBy(state: PuzzleState, power: Power, aim: Point): Point[] {
  return power.effect === "cleanse"
    ? spreaderCells(state).filter((cell) => reaches(power, aim, cell))
    : areaOf(state, power, aim).filter((cell) => canBreak(state, cell));
}
