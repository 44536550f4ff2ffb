import type { BattleAction } from "../../battle/actions.ts";
import { distance } from "../../battle/board.ts";
import type { Fighter } from "../../battle/fighter.ts";
import { canHit } from "../../battle/sight.ts";
import type { BattleState } from "../../battle/state.ts";
import { figureOf } from "../../battle/traits/figures.ts";
import { bestBy } from "../../core/order.ts";
import {
  bestTurn,
  firstOrderOf,
  isTouchy,
  type SquadTurn,
  shortlist,
  standsOf,
  stayOf,
} from "./squad-turn.ts";
import { quarryOf, type Temper } from "./temper.ts";

/** The few turns worth playing out. None when the squad can attack nobody. */
function turnsOf(state: BattleState, squad: Fighter, temper: Temper): SquadTurn[] {
  const range = figureOf(state, squad, "max_range");
  const farthest = range + (squad.moved ? 0 : figureOf(state, squad, "movement"));
  const near = quarryOf(state, temper).filter(({ tile }) => distance(tile, squad.tile) <= farthest);
  if (near.length === 0) return [];
  const stands = squad.moved ? [stayOf(squad)] : standsOf(state, squad, temper);
  const turns: SquadTurn[] = [];
  for (const victim of near) {
    const inReach = stands.filter(
      ({ step: { tile } }) => distance(tile, victim.tile) <= range && canHit(state, squad, tile, victim.tile),
    );
    // What a squad's own reactions do may depend on the side from which it strikes.
    for (const stand of squad.profile.reactions.size > 0 ? inReach : shortlist(state, inReach))
      turns.push({ squad, stand, victim });
  }
  const refuge = bestBy(stands, ({ promise }) => promise);
  if (!refuge || turns.length === 0) return turns;
  const posted = bestBy(
    stands.filter(({ atPost }) => atPost),
    ({ promise }) => promise,
  );
  if (posted && posted !== refuge && turns.every(({ stand }) => !stand.atPost))
    turns.push({ squad, stand: posted });
  const mayBackfire = turns.some(({ victim }) => victim && isTouchy(victim));
  if (mayBackfire || turns.every(({ stand }) => stand !== refuge)) turns.push({ squad, stand: refuge });
  return turns;
}

function bestAction(
  state: BattleState,
  squads: readonly Fighter[],
  temper: Temper,
): BattleAction | undefined {
  const turns: SquadTurn[] = [];
  for (const squad of squads) turns.push(...turnsOf(state, squad, temper));
  const turn = bestTurn(state, turns, temper);
  if (!turn) return undefined;
  return (
    firstOrderOf(turn) ??
    bestAction(
      state,
      squads.filter((other) => other !== turn.squad),
      temper,
    )
  );
}

/** The next action of the best turn. A squad that has just moved finishes its turn first. */
export function chooseAttack(
  state: BattleState,
  ready: readonly Fighter[],
  temper: Temper,
): BattleAction | undefined {
  if (state.mobs.length === 0) return undefined;
  const moved = ready.filter((squad) => squad.moved);
  const unmoved = ready.filter((squad) => !squad.moved);
  return bestAction(state, moved, temper) ?? bestAction(state, unmoved, temper);
}
