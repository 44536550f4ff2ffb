import { bestBy } from "../core/order.ts";
import type { Rejection } from "../core/rules.ts";
import type { BattleAction } from "./actions.ts";
import type { Tile } from "./board.ts";
import { type Changes, changesIn } from "./changes.ts";
import { approaches } from "./combat/orders.ts";
import type { BattleEvent } from "./events.ts";
import type { Fighter } from "./fighter.ts";
import { type Forecast, forecastOf, type Losses, lossesIn } from "./forecast.ts";
import { type BattleState, battleRules } from "./rules.ts";

/** What one click would do: a move, an attack, both, or a spell, tried out on a clone. */
export interface OrderPreview {
  readonly actions: readonly BattleAction[];
  readonly events: readonly BattleEvent[];
  readonly losses: Losses;
  readonly changes: Changes;
  readonly after: BattleState;
  readonly forecast: Forecast;
  readonly rejection: Rejection | undefined;
}

export function tryOut(state: BattleState, ...actions: BattleAction[]): OrderPreview {
  const after = battleRules.clone(state);
  const events: BattleEvent[] = [];
  let rejection: Rejection | undefined;
  for (const action of actions) rejection ??= battleRules.play(after, action, (event) => events.push(event));
  const [losses, changes] = [lossesIn(events), changesIn(events)];
  return { actions, events, losses, changes, after, forecast: forecastOf(after), rejection };
}

/** Attacks from where the squad stands if it can, else from the safest and then the nearest tile. */
export function previewAttack(state: BattleState, squad: Fighter, target: Tile): OrderPreview {
  const attack: BattleAction = { type: "attack", squad: squad.id, at: target.point };
  const standing = tryOut(state, attack);
  if (!standing.rejection) return standing;
  const previews = approaches(state, squad, target).map(({ tile }) =>
    tryOut(state, { type: "move", squad: squad.id, to: tile.point }, attack),
  );
  const harm = (losses: Losses) => losses.get(squad.id)?.amount ?? 0;
  const safest = bestBy(previews, (preview) => -harm(preview.losses) - harm(preview.forecast.losses));
  if (!safest?.losses.get(squad.id)?.fatal || !safest.rejection) return safest ?? standing;
  const message = `${squad.profile.name} would fall on leaving their tile.`;
  return { ...safest, rejection: { ...safest.rejection, message } };
}
