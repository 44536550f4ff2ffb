import type { BattleAction } from "../../../battle/actions.ts";
import type { Tile } from "../../../battle/board.ts";
import { movesOf, victimsOf } from "../../../battle/combat/orders.ts";
import type { BattleEvent } from "../../../battle/events.ts";
import { type Fighter, isStanding } from "../../../battle/fighter.ts";
import type { Step } from "../../../battle/movement.ts";
import { type BattleState, battleRules } from "../../../battle/rules.ts";
import { canHit } from "../../../battle/sight.ts";
import { bestBy } from "../../../core/order.ts";
import type { Rejection } from "../../../core/rules.ts";
import { type Forecast, forecastOf, type Losses, lossesIn } from "./forecast.ts";

/** What one click would do: a move, an attack, both, or a spell, tried out on a clone. */
export interface Plan {
  readonly actions: readonly BattleAction[];
  readonly events: readonly BattleEvent[];
  readonly losses: Losses;
  readonly after: BattleState;
  readonly forecast: Forecast;
  readonly rejection: Rejection | undefined;
}

export function tryOut(state: BattleState, ...actions: BattleAction[]): Plan {
  const after = battleRules.clone(state);
  const events: BattleEvent[] = [];
  let rejection: Rejection | undefined;
  for (const action of actions) rejection ??= battleRules.play(after, action, (event) => events.push(event));
  return { actions, events, losses: lossesIn(events), after, forecast: forecastOf(after), rejection };
}

function approaches(state: BattleState, squad: Fighter, target: Tile): Step[] {
  return movesOf(state, squad).filter(({ tile }) => canHit(state.board, squad.profile, tile, target));
}

/** The mobs that a squad can attack this round, from where it stands or after a move. */
export function strikable(state: BattleState, squad: Fighter): Fighter[] {
  if (!isStanding(squad)) return [];
  const near = victimsOf(state, squad);
  return state.mobs.filter((mob) => near.includes(mob) || approaches(state, squad, mob.tile).length > 0);
}

export function isReady(state: BattleState, squad: Fighter): boolean {
  return isStanding(squad) && movesOf(state, squad).length + victimsOf(state, squad).length > 0;
}

/** Attacks from where the squad stands if it can, else from the safest and then the nearest tile. */
export function planAttack(state: BattleState, squad: Fighter, target: Tile): Plan {
  const attack: BattleAction = { type: "attack", squad: squad.id, at: target.point };
  const standing = tryOut(state, attack);
  if (!standing.rejection) return standing;
  const plans = approaches(state, squad, target).map(({ tile }) =>
    tryOut(state, { type: "move", squad: squad.id, to: tile.point }, attack),
  );
  const harm = (losses: Losses) => losses.get(squad.id)?.amount ?? 0;
  const safest = bestBy(plans, (plan) => -harm(plan.losses) - harm(plan.forecast.losses));
  if (!safest?.losses.get(squad.id)?.fatal || !safest.rejection) return safest ?? standing;
  const message = `${squad.profile.name} would fall on leaving their tile.`;
  return { ...safest, rejection: { ...safest.rejection, message } };
}
