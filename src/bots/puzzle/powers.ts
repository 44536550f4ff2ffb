import type { Point } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import type { PuzzleAction } from "../../puzzle/actions.ts";
import { blockersIn, pointsWhere } from "../../puzzle/board/board.ts";
import { type Power, reaches } from "../../puzzle/party/power.ts";
import { aimsOf, alliesOf, hitBy, isCharged } from "../../puzzle/party/queries.ts";
import { spreaderCells } from "../../puzzle/queries.ts";
import type { PuzzleState } from "../../puzzle/state.ts";

/** One aim for each set of targets that no other aim betters. */
function aimsWorthTrying(state: PuzzleState, power: Power): Point[] {
  const spreadersOnly = power.effect === "cleanse" || state.setup.level.spreaderTarget;
  const targets = spreadersOnly ? spreaderCells(state) : pointsWhere(state.board, blockersIn);
  const aims = aimsOf(state);
  if (targets.length === 0) {
    const widest = bestBy(aims, (aim) => hitBy(state, power, aim).length);
    return widest && hitBy(state, power, widest).length > 0 ? [widest] : [];
  }
  const kept: { aim: Point; hit: Point[] }[] = [];
  const options = aims
    .map((aim, order) => ({ aim, order, hit: targets.filter((target) => reaches(power, aim, target)) }))
    .filter(({ hit }) => hit.length > 0)
    .sort((first, second) => second.hit.length - first.hit.length || first.order - second.order);
  for (const option of options) {
    if (!kept.some(({ hit }) => option.hit.every((target) => hit.includes(target)))) kept.push(option);
  }
  return kept.map(({ aim }) => aim);
}

/** The sensible uses of the powers that are charged. The rules list none, since any cell will do for one. */
export function powerActions(state: PuzzleState): PuzzleAction[] {
  if (state.outcome) return [];
  return alliesOf(state).flatMap((ally, index) =>
    ally.power && isCharged(ally)
      ? aimsWorthTrying(state, ally.power).map((at): PuzzleAction => ({ type: "power", ally: index, at }))
      : [],
  );
}
