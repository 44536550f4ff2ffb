import type { BattleAction } from "../../battle/actions.ts";
import { campOffers } from "../../battle/camp.ts";
import { march, strike } from "../../battle/combat/orders.ts";
import { castsOf } from "../../battle/combat/spells.ts";
import { type Fighter, isStanding } from "../../battle/fighter.ts";
import { reach, type Step } from "../../battle/movement.ts";
import { settle } from "../../battle/round.ts";
import { battleRules } from "../../battle/rules.ts";
import { canHit } from "../../battle/sight.ts";
import { type BattleState, cloneBattle, fighterWithId } from "../../battle/state.ts";
import { bestBy } from "../../core/order.ts";
import { required } from "../../core/required.ts";
import type { Bot } from "../bot.ts";
import { appraise } from "./appraise.ts";
import { footing, peril, stepsToEnemy } from "./footing.ts";

/** A squad's whole turn: where it stands, and whom it attacks from there. */
interface Plan {
  readonly squad: Fighter;
  readonly step: Step;
  readonly victim: Fighter | undefined;
  readonly score: number;
}

/** Orders draw nothing at random, so trying them on a clone foretells nothing. */
function tryOut(state: BattleState, squad: Fighter, step: Step, victim: Fighter | undefined): number {
  const after = cloneBattle(state);
  const own = required(fighterWithId(after, squad.id), "squad");
  if (step.count > 0) march(after, own, step, undefined);
  if (victim && isStanding(own))
    strike(after, own, required(fighterWithId(after, victim.id), "mob"), undefined);
  own.attacked = true;
  settle(after, undefined);
  return appraise(after);
}

function stopsOf(state: BattleState, squad: Fighter): Step[] {
  return squad.moved ? [{ tile: squad.tile, from: undefined, count: 0 }] : reach(state, squad);
}

function bestPlan(state: BattleState, squad: Fighter): Plan | undefined {
  const stops = stopsOf(state, squad).map((step) => {
    const ground = footing(state, squad, step.tile, undefined);
    return { step, ground, promise: ground - peril(state, squad, step.tile) };
  });
  const here = required(stops[0], "tile").ground;
  const plans: Plan[] = [];
  const consider = ({ step, ground }: (typeof stops)[number], victim?: Fighter) =>
    plans.push({ squad, step, victim, score: tryOut(state, squad, step, victim) + ground - here });
  for (const mob of state.mobs) {
    const stands = stops.filter(({ step }) => canHit(state.board, squad.profile, step.tile, mob.tile));
    const best = bestBy(stands, ({ promise }) => promise);
    for (const stand of stands) {
      // Where it stands decides which way it shoves; and if it kills what aims at it, it need not move at all.
      if (stand === best || stand.step.count === 0 || squad.profile.shove > 0) consider(stand, mob);
    }
  }
  if (plans.length === 0) return undefined;
  const refuge = bestBy(stops, ({ promise }) => promise);
  if (refuge && refuge.step.count > 0 && !plans.some(({ step }) => step === refuge.step)) consider(refuge);
  return bestBy(plans, ({ score }) => score);
}

function firstActionOf({ squad, step, victim }: Plan): BattleAction {
  return victim && step.count === 0
    ? { type: "attack", squad: squad.id, at: victim.tile.point }
    : { type: "move", squad: squad.id, to: step.tile.point };
}

function chooseAttack(state: BattleState, ready: readonly Fighter[]): BattleAction | undefined {
  if (state.mobs.length === 0) return undefined;
  const planFor = (squads: readonly Fighter[]) =>
    bestBy(
      squads.flatMap((squad) => bestPlan(state, squad) ?? []),
      ({ score }) => score,
    );
  const plan = planFor(ready.filter(({ moved }) => moved)) ?? planFor(ready.filter(({ moved }) => !moved));
  return plan && firstActionOf(plan);
}

function chooseSpell(state: BattleState): BattleAction | undefined {
  if (state.mobs.length === 0 || state.hasCast) return undefined;
  let best: BattleAction | undefined;
  let highest = appraise(state);
  for (const cast of state.setup.spells.flatMap((spell) => castsOf(state, spell))) {
    const after = cloneBattle(state);
    battleRules.play(after, cast);
    const score = appraise(after);
    if (score <= highest) continue;
    best = cast;
    highest = score;
  }
  return best;
}

function chooseGround(state: BattleState, ready: readonly Fighter[]): BattleAction | undefined {
  const unmoved = ready.filter(({ moved }) => !moved);
  if (unmoved.length === 0) return undefined;
  const toEnemy = stepsToEnemy(state);
  for (const squad of unmoved) {
    const step = bestBy(
      reach(state, squad),
      ({ tile }) => footing(state, squad, tile, toEnemy) - peril(state, squad, tile),
    );
    if (step && step.count > 0) return { type: "move", squad: squad.id, to: step.tile.point };
  }
  return undefined;
}

const CAMP_WORTH = { heal: 1, repair: 1.5, restoreMana: 0.8, train: 25 } as const;

function chooseInCamp(state: BattleState): BattleAction {
  const offers = campOffers(state).filter(({ refusal }) => refusal?.reason !== "notNeeded");
  const best = bestBy(
    offers,
    ({ purchase, gain, price }) => (CAMP_WORTH[purchase.type] * gain) / (price + 1),
  );
  return best && !best.refusal ? best.purchase : { type: "breakCamp" };
}

/** Plays each squad's best attack, then the best spell, then moves the squads that had nothing to hit. */
export const greedyBattleBot: Bot<BattleState, BattleAction> = (state) => {
  if (state.inCamp) return chooseInCamp(state);
  const ready = state.squads.filter((squad) => isStanding(squad) && !squad.attacked);
  return (
    chooseAttack(state, ready) ?? chooseGround(state, ready) ?? chooseSpell(state) ?? { type: "endRound" }
  );
};

/** From 0 to 1: every win is above every open game, and every loss below. */
export function battleValue(state: BattleState): number {
  const fighters = [state.banner, ...state.squads];
  const health =
    fighters.reduce((total, { health, profile }) => total + health / profile.maxHealth, 0) / fighters.length;
  if (state.outcome?.won) return 0.8 + 0.2 * health;
  const progress = state.stages.filter((stage) => stage === "completed").length / state.stages.length;
  if (state.outcome) return 0.2 * progress;
  const score = appraise(state) / 200;
  return 0.35 + 0.3 * progress + (0.15 * score) / (1 + Math.abs(score));
}
