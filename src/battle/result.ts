import type { Resources } from "../army/resources.ts";
import type { Squad } from "../army/squad.ts";
import { required } from "../core/required.ts";
import { type GoalProgress, goalProgress } from "./goals.ts";
import { extraHealth } from "./profile.ts";
import { type BattleState, hasBanner } from "./state.ts";
import { adjusted } from "./traits/figures.ts";

export const RETREATED = "retreated";

export interface BattleResult {
  readonly won: boolean;
  readonly retreated: boolean;
  /** The encounter's squads with their wounds and experience. A downed one has 0 health. */
  readonly squads: Squad[];
  readonly mana: number;
  /** What the killed mobs carried, before `payFactor`. */
  readonly loot: Resources;
  readonly bannerUntouched: boolean;
  /** The reward of one that was reached is part of `loot`. */
  readonly goal: GoalProgress | undefined;
  /** Multiplies what the battle pays: above 1 for a win with the banner untouched. */
  readonly payFactor: number;
}

function untouchedBonus(state: BattleState): number {
  const listed = state.setup.content.settings.untouchedBonus;
  const percent = adjusted(state, state.banner, "untouched_percent", 100 * listed);
  // Left alone, the share must not lose its last bit on the way through a percentage.
  return percent === 100 * listed ? listed : percent / 100;
}

export function battleResult(state: BattleState): BattleResult {
  const { setup, outcome, mana, loot } = state;
  const bannerUntouched = state.bannerUntouched && hasBanner(state);
  const won = outcome?.won ?? false;
  return {
    won,
    retreated: outcome?.reason === RETREATED,
    squads: setup.squads.map((squad, index) => {
      const { health, experience, profile } = required(state.squads[index], "squad");
      return { ...squad, health: health > 0 ? Math.max(1, health - extraHealth(profile)) : 0, experience };
    }),
    mana,
    loot,
    bannerUntouched,
    goal: goalProgress(state),
    payFactor: won && bannerUntouched ? 1 + untouchedBonus(state) : 1,
  };
}
