import type { BattleAction } from "../../battle/actions.ts";
import { type Fighter, isStanding } from "../../battle/fighter.ts";
import { battleRules } from "../../battle/rules.ts";
import { canHit } from "../../battle/sight.ts";
import type { BattleState } from "../../battle/state.ts";
import { tryCasts } from "./choose-spell.ts";
import { firstOrderOf, type SquadTurn, scoreOf, standsOf, stayOf } from "./squad-turn.ts";
import { CAREFUL } from "./temper.ts";

/** Every way for a squad to spend its turn. */
function everyTurn(state: BattleState, squad: Fighter): SquadTurn[] {
  return (squad.moved ? [stayOf(squad)] : standsOf(state, squad, CAREFUL)).flatMap((stand) => [
    { squad, stand },
    ...state.mobs
      .filter((mob) => canHit(state, squad, stand.step.tile, mob.tile))
      .map((victim) => ({ squad, stand, victim })),
  ]);
}

function ordersOf(state: BattleState, squad: Fighter): BattleAction[] {
  const ranked = everyTurn(state, squad)
    .map((turn) => ({ turn, score: scoreOf(state, turn, CAREFUL) }))
    .sort((first, second) => second.score - first.score);
  return ranked.flatMap(({ turn }) => firstOrderOf(turn) ?? []);
}

/** The actions worth a search, best first: each squad's orders and the spells take turns. */
export function battleCandidates(state: BattleState): readonly BattleAction[] {
  if (state.inCamp) return battleRules.actions(state);
  const ready = state.squads.filter((squad) => isStanding(squad) && !squad.attacked);
  const casts = tryCasts(state, CAREFUL).sort((first, second) => second.gain - first.gain);
  const lists: BattleAction[][] = [
    ...ready.map((squad) => ordersOf(state, squad)),
    casts.map(({ cast }) => cast),
  ];
  if (ready.length <= 1) lists.push([{ type: "end_round" }]);
  return lists
    .flatMap((list) => list.map((action, rank) => ({ action, rank })))
    .sort((first, second) => first.rank - second.rank)
    .map(({ action }) => action);
}
