import { clamp, sumBy } from "../../core/numbers.ts";
import { type Interval, Z } from "../statistics.ts";

/** An item's index, and which side of a pair it should favour. */
export type Term = readonly [index: number, sign: 1 | -1];

/** Two games of one seed. */
export interface Pair {
  readonly terms: readonly Term[];
  readonly won: readonly [first: boolean, second: boolean];
}

export interface Estimate {
  readonly worth: number;
  readonly interval: Interval;
}

/** As much as a quarter of a pair that showed no difference. It keeps the fit solvable with any few runs. */
const RIDGE = 0.25;
/** The variance of a worth that the pairs say nothing about: its interval is all that is possible. */
const UNKNOWN_VARIANCE = 0.26;

type Row = Float64Array;

function at(row: Row | undefined, column: number): number {
  return row?.[column] ?? 0;
}

function addTo(row: Row | undefined, column: number, amount: number): void {
  if (row) row[column] = at(row, column) + amount;
}

/** Gauss-Jordan, in place. The matrix is positive definite, so no rows need swapping. */
function invert(matrix: readonly Row[]): void {
  for (const [pivot, pivotRow] of matrix.entries()) {
    const divisor = at(pivotRow, pivot);
    pivotRow[pivot] = 1;
    pivotRow.set(pivotRow.map((value) => value / divisor));
    for (const row of matrix) {
      const factor = at(row, pivot);
      if (row === pivotRow || factor === 0) continue;
      row[pivot] = 0;
      for (let column = 0; column < row.length; column++) addTo(row, column, -factor * at(pivotRow, column));
    }
  }
}

function along(terms: readonly Term[], row: Row | undefined): number {
  return sumBy(terms, ([index, sign]) => sign * at(row, index));
}

/**
 * Fits each pair's difference in wins as a sum of its items' worths, by least squares. The intervals come from
 * each pair's own residual (HC3), because pairs differ in noise: two games in which nothing dealt is used are
 * the same game.
 */
export function fitWorths(pairs: readonly Pair[], items: number): Estimate[] {
  const differenceOf = ({ won }: Pair) => Number(won[0]) - Number(won[1]);
  const inverse = Array.from({ length: items }, () => new Float64Array(items));
  const totals = new Float64Array(items);
  for (const pair of pairs) {
    for (const [index, sign] of pair.terms) {
      addTo(totals, index, sign * differenceOf(pair));
      for (const [other, otherSign] of pair.terms) addTo(inverse[index], other, sign * otherSign);
    }
  }
  const timesDealt = inverse.map(at);
  for (const [index, row] of inverse.entries()) addTo(row, index, RIDGE);
  invert(inverse);
  const dot = (row: Row, other: Row) => sumBy(row.keys(), (index) => at(row, index) * at(other, index));
  const worths = Float64Array.from(inverse, (row) => dot(row, totals));
  const noises = pairs.map((pair) => {
    const leverage = sumBy(pair.terms, ([index, sign]) => sign * along(pair.terms, inverse[index]));
    const residual = (differenceOf(pair) - along(pair.terms, worths)) / (1 - leverage);
    return { terms: pair.terms, noise: residual * residual };
  });
  return inverse.map((row, index) => {
    // As if two more of its pairs had differed, so that a few alike do not pass for certainty.
    const doubt = 2 / (2 + (timesDealt[index] ?? 0));
    const sampling = sumBy(noises, ({ terms, noise }) => {
      const weight = along(terms, row);
      return weight * weight * (noise + doubt);
    });
    const reach = Z * Math.sqrt(sampling + RIDGE * RIDGE * dot(row, row) * UNKNOWN_VARIANCE);
    const worth = clamp(at(worths, index), -1, 1);
    return { worth, interval: [Math.max(-1, worth - reach), Math.min(1, worth + reach)] };
  });
}
