import { goalProgress } from "../../battle/goals.ts";
import { objectiveRule } from "../../battle/objectives/registry.ts";
import { objectiveOf } from "../../battle/objectives/rule.ts";
import { type BattleState, hasBanner } from "../../battle/state.ts";
import { sumBy } from "../../core/numbers.ts";
import { appraise } from "./appraise.ts";
import { CAREFUL } from "./temper.ts";

/** About what a wave is worth in `appraise`, so that bringing the next one on does not look like a loss. */
const WAVE_WORTH = 80;

/** From 0 to 1: every win is above every open game, and every loss below. Of two wins, the one with the optional goal is higher. */
export function battleValue(state: BattleState): number {
  const { setup, stages, outcome, banner, squads } = state;
  if (outcome?.won) {
    const friends = hasBanner(state) ? [banner, ...squads] : squads;
    const health = sumBy(friends, ({ health, profile }) => health / profile.maxHealth) / friends.length;
    return 0.7 + 0.14 * health + (goalProgress(state)?.reached === false ? 0 : 0.16);
  }
  if (outcome) {
    const { done, of } = objectiveRule(setup).progress(state);
    return (0.2 * done) / Math.max(1, of);
  }
  const toCome = stages.filter((stage) => stage === "unseen" || stage === "marked").length;
  const score =
    (appraise(state, CAREFUL) - (objectiveOf(setup).id === "hold" ? WAVE_WORTH * toCome : 0)) / 300;
  return 0.45 + (0.25 * score) / (1 + Math.abs(score));
}
