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
import { footing, peril } from "./footing.ts";

/** A squad's whole turn: where it stands, and whom it attacks from there. */
interface Plan {
  readonly squad: Fighter;
  readonly step: Step;
  readonly victim: Fighter | undefined;
}

/** Orders draw nothing at random, so trying them on a clone foretells nothing. */
function scoreOf(state: BattleState, { squad, step, victim }: Plan): number {
  const after = cloneBattle(state);
  const own = required(fighterWithId(after, squad.id), "squad");
  if (step.count > 0) march(after, own, step, undefined);
  if (victim && isStanding(own))
    strike(after, own, required(fighterWithId(after, victim.id), "mob"), undefined);
  own.attacked = true;
  settle(after, undefined);
  return appraise(after) + footing(state, squad, step.tile) - footing(state, squad, squad.tile);
}

/** The few plans worth playing out. None when the squad can attack nobody. */
function plansOf(state: BattleState, squad: Fighter): Plan[] {
  const steps = squad.moved ? [{ tile: squad.tile, from: undefined, count: 0 }] : reach(state, squad);
  const stands = steps.map((step) => {
    return { step, promise: footing(state, squad, step.tile) - peril(state, squad, step.tile) };
  });
  const plans: Plan[] = [];
  for (const victim of state.mobs) {
    const inReach = stands.filter(({ step }) => canHit(state.board, squad.profile, step.tile, victim.tile));
    const best = bestBy(inReach, ({ promise }) => promise)?.step;
    for (const { step } of inReach) {
      // Where it stands decides which way it shoves; and if it kills what aims at it, it need not move at all.
      if (step === best || step.count === 0 || squad.profile.shove > 0) plans.push({ squad, step, victim });
    }
  }
  const refuge = bestBy(stands, ({ promise }) => promise)?.step;
  if (refuge && refuge.count > 0 && plans.length > 0 && plans.every(({ step }) => step !== refuge)) {
    plans.push({ squad, step: refuge, victim: undefined });
  }
  return plans;
}

function bestPlan(state: BattleState, squads: readonly Fighter[]): Plan | undefined {
  const plans: Plan[] = [];
  for (const squad of squads) plans.push(...plansOf(state, squad));
  return plans.length === 1 ? plans[0] : bestBy(plans, (plan) => scoreOf(state, plan));
}

/** The next action of the best plan. A squad that has just moved finishes its turn first. */
export function chooseAttack(state: BattleState, ready: readonly Fighter[]): BattleAction | undefined {
  if (state.mobs.length === 0) return undefined;
  const moved = ready.filter((squad) => squad.moved);
  const unmoved = ready.filter((squad) => !squad.moved);
  const plan = bestPlan(state, moved) ?? bestPlan(state, unmoved);
  if (!plan) return undefined;
  const { squad, step, victim } = plan;
  return victim && step.count === 0
    ? { type: "attack", squad: squad.id, at: victim.tile.point }
    : { type: "move", squad: squad.id, to: step.tile.point };
}
