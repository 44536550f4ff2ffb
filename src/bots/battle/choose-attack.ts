import type { BattleAction } from "../../battle/actions.ts";
import { march, strike } from "../../battle/combat/orders.ts";
import { type Fighter, isStanding } from "../../battle/fighter.ts";
import { reach, type Step } from "../../battle/movement.ts";
import { settle } from "../../battle/round.ts";
import { canHit } from "../../battle/sight.ts";
import { type BattleState, cloneBattle, fighterWithId } from "../../battle/state.ts";
import { bestBy } from "../../core/order.ts";
import { required } from "../../core/required.ts";
import { appraise } from "./appraise.ts";
import { footing, perilFor } from "./footing.ts";

/** A squad's whole turn: where it stands, and whom it attacks from there. */
interface SquadTurn {
  readonly squad: Fighter;
  readonly step: Step;
  readonly victim: Fighter | undefined;
  /** What its tile is worth before the step, and after it. */
  readonly footingNow: number;
  readonly footingThen: number;
}

/** Orders draw nothing at random, so trying them on a clone foretells nothing. */
function scoreOf(state: BattleState, { squad, step, victim, footingNow, footingThen }: SquadTurn): number {
  const after = cloneBattle(state);
  const own = required(fighterWithId(after, squad.id), "squad");
  if (step.count > 0) march(after, own, step);
  const target = victim && fighterWithId(after, victim.id);
  if (target && isStanding(own)) strike(after, own, target);
  own.attacked = true;
  settle(after);
  return appraise(after) + footingThen - footingNow;
}

/** The few turns worth playing out. None when the squad can attack nobody. */
function turnsOf(state: BattleState, squad: Fighter): SquadTurn[] {
  const steps = squad.moved ? [{ tile: squad.tile, from: undefined, count: 0 }] : reach(state, squad);
  const victims = state.mobs.filter((mob) => steps.some(({ tile }) => canHit(state, squad, tile, mob.tile)));
  if (victims.length === 0) return [];
  const peril = perilFor(state, squad);
  const shoves = squad.profile.reactions.get("attack")?.some(({ effect }) => effect.effect === "shove");
  const footingNow = footing(state, squad, squad.tile);
  const stands = steps.map((step) => {
    const footingThen = footing(state, squad, step.tile);
    return { step, footingThen, promise: footingThen - peril(step.tile) };
  });
  const turns: SquadTurn[] = [];
  for (const victim of victims) {
    const inReach = stands.filter(({ step }) => canHit(state, squad, step.tile, victim.tile));
    const best = bestBy(inReach, ({ promise }) => promise)?.step;
    for (const { step, footingThen } of inReach) {
      // Where it stands decides which way it shoves; and if it kills what aims at it, it need not move at all.
      if (step === best || step.count === 0 || shoves)
        turns.push({ squad, step, victim, footingNow, footingThen });
    }
  }
  const refuge = bestBy(stands, ({ promise }) => promise);
  if (refuge && refuge.step.count > 0 && turns.every(({ step }) => step !== refuge.step)) {
    turns.push({ squad, step: refuge.step, victim: undefined, footingNow, footingThen: refuge.footingThen });
  }
  return turns;
}

function bestTurn(state: BattleState, squads: readonly Fighter[]): SquadTurn | undefined {
  const turns: SquadTurn[] = [];
  for (const squad of squads) turns.push(...turnsOf(state, squad));
  return turns.length === 1 ? turns[0] : bestBy(turns, (turn) => scoreOf(state, turn));
}

/** The next action of the best turn. A squad that has just moved finishes its turn first. */
export function chooseAttack(state: BattleState, ready: readonly Fighter[]): BattleAction | undefined {
  if (state.mobs.length === 0) return undefined;
  const moved = ready.filter((squad) => squad.moved);
  const unmoved = ready.filter((squad) => !squad.moved);
  const turn = bestTurn(state, moved) ?? bestTurn(state, unmoved);
  if (!turn) return undefined;
  const { squad, step, victim } = turn;
  return victim && step.count === 0
    ? { type: "attack", squad: squad.id, at: victim.tile.point }
    : { type: "move", squad: squad.id, to: step.tile.point };
}
