import { neighbours, type Point } from "../core/grid.ts";
import { sumBy } from "../core/numbers.ts";
import type { PuzzleAction } from "./actions.ts";
import { has } from "./board/bits.ts";
import { arrowsIn, type Board, maskOf, pieceAt, placeOf, pointsWhere, pointsWith } from "./board/board.ts";
import { COLUMN_ARROW, detailOf, graceOf, HOLE, OBSTACLE, ROW_ARROW, SPREADER } from "./board/pieces.ts";
import { checkAction } from "./move/check.ts";
import { age, isConvertible, roomToSpread } from "./move/spread.ts";
import { isImmune, spreaderCells } from "./queries.ts";
import { spreaderTypeOf } from "./setup.ts";
import { cloneState, type PuzzleState, withoutBonus } from "./state.ts";

export interface Threat {
  readonly from: Point;
  readonly to: Point;
  /** The spreader cannot take what the cell holds now, but the move may break that or carry it off. */
  readonly ifFreed: boolean;
}

/** All that the spreaders can do after the next move, whatever the move and whatever falls. */
export interface Threats {
  /** Each spreader that will be out of grace, with each cell that it could take. */
  readonly reaches: readonly Threat[];
  /** The most cells that will be taken. */
  readonly most: number;
}

/** A mask for each row. */
type Cells = readonly number[];

function rowsOf(board: Board, maskIn: (y: number) => number): Cells {
  return Array.from({ length: board.height }, (_, y) => maskIn(y) & ((1 << board.width) - 1));
}

const row = (cells: Cells, y: number) => cells[y] ?? 0;

function besideIn(cells: Cells, y: number): number {
  return row(cells, y - 1) | row(cells, y + 1) | (row(cells, y) << 1) | (row(cells, y) >> 1);
}

/** Those of the cells that stand in a line of three. */
function inLinesIn(cells: Cells, y: number): number {
  const lefts = row(cells, y) & (row(cells, y) >> 1) & (row(cells, y) >> 2);
  const downFrom = (top: number) => row(cells, top) & row(cells, top + 1) & row(cells, top + 2);
  return lefts | (lefts << 1) | (lefts << 2) | downFrom(y - 2) | downFrom(y - 1) | downFrom(y);
}

/** Arrows fire only in a move's first wave, so they break only obstacles with one hit left. */
function brokenByArrows(board: Board): Cells {
  const arrows = pointsWhere(board, arrowsIn);
  const broken = pointsWith(board, OBSTACLE).filter(
    ([x, y]) =>
      detailOf(pieceAt(board, x, y)) === 1 &&
      arrows.some(([column, line]) => {
        const arrow = pieceAt(board, column, line);
        return (line === y && arrow !== COLUMN_ARROW) || (column === x && arrow !== ROW_ARROW);
      }),
  );
  return rowsOf(board, (line) => sumBy(broken, ([x, y]) => (y === line ? 1 << x : 0)));
}

/**
 * The cells whose contents a move could change and still let the spreaders spread. Luck can make a cascade of
 * any length, so an obstacle may go if a match fits beside it. A match beside a spreader holds them all back.
 */
function changeableCells(board: Board): Cells {
  const spreaders = rowsOf(board, (y) => maskOf(board, SPREADER, y));
  const broken = brokenByArrows(board);
  const standing = (y: number) => maskOf(board, OBSTACLE, y) & ~row(broken, y);
  let changeable = rowsOf(board, (y) => ~(maskOf(board, HOLE, y) | row(spreaders, y) | standing(y)));
  // An obstacle that goes makes room for more matches.
  for (;;) {
    const usable = rowsOf(board, (y) => row(changeable, y) & ~besideIn(spreaders, y));
    const matchable = rowsOf(board, (y) => inLinesIn(usable, y));
    const grown = rowsOf(board, (y) => row(changeable, y) | (standing(y) & besideIn(matchable, y)));
    if (grown.every((mask, y) => mask === row(changeable, y))) return grown;
    changeable = grown;
  }
}

export function threatsOf(state: PuzzleState): Threats {
  const next = cloneState(state);
  const { board, setup } = next;
  const room = roomToSpread(setup.level, age(next));
  if (state.outcome || room === 0) return { reaches: [], most: 0 };
  const changeable = changeableCells(board);
  const ready = spreaderCells(next).filter((at) => graceOf(pieceAt(board, ...at)) === 0);
  const spreaders = ready.map((from) => {
    const { steps, onlyColours, oneTarget } = spreaderTypeOf(setup, pieceAt(board, ...from));
    const takes = ([x, y]: Point) =>
      isConvertible(next, placeOf(board, x, y)) && (onlyColours?.includes(pieceAt(board, x, y)) ?? true);
    const threats = neighbours(
      board,
      from,
      steps.map(({ right, down }): Point => [right, down]),
    )
      .filter((to) => has(row(changeable, to[1]), to[0]) && !isImmune(next, to))
      .map((to) => ({ from, to, ifFreed: !takes(to) }));
    return { threats, most: oneTarget ? Math.min(1, threats.length) : threats.length };
  });
  const reaches = spreaders.flatMap(({ threats }) => threats);
  const targets = new Set(reaches.map(({ to }) => to.join()));
  return {
    reaches,
    most: Math.min(
      room,
      targets.size,
      sumBy(spreaders, ({ most }) => most),
    ),
  };
}

/** The cells that an action's first wave would strike, which no luck can change. None if it is refused. */
export function struckBy(state: PuzzleState, action: PuzzleAction): Point[] {
  const change = checkAction(withoutBonus(state), action);
  if (typeof change !== "function") return [];
  const struck: Point[] = [];
  change((event) => {
    if (event.type === "wave" && event.wave === 1)
      struck.push(...[...event.fired, ...event.cleared, ...event.hits].map(({ at }) => at));
  });
  return struck;
}

/** One threat for each cell: where there is one, a threat that needs nothing freed. */
export function threatenedCells(threats: readonly Threat[]): Threat[] {
  const surestLast = threats.toSorted((first, second) => Number(second.ifFreed) - Number(first.ifFreed));
  return [...new Map(surestLast.map((threat) => [threat.to.join(), threat])).values()];
}
