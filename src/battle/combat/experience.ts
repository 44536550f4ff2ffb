import { experienceFor } from "../../army/squad.ts";
import type { Emit } from "../../core/rules.ts";
import type { BattleEvent } from "../events.ts";
import type { Fighter } from "../fighter.ts";
import type { BattleState } from "../state.ts";

/** The experience at which a squad gains its next level. Nothing at the highest. */
export function nextLevelAt({ setup: { army } }: BattleState, squad: Fighter): number | undefined {
  const { rank } = squad.profile;
  return rank > army.levels.experience.length ? undefined : experienceFor(army, rank + 1);
}

/** A level counts at once, and its health comes with it. */
export function gainExperience(
  state: BattleState,
  squad: Fighter,
  amount: number,
  emit?: Emit<BattleEvent>,
): void {
  squad.experience += amount;
  emit?.({ type: "experience_gained", id: squad.id, amount });
  const needed = nextLevelAt(state, squad);
  if (needed === undefined || squad.experience < needed) return;
  const profile = state.roster.squad(squad.id - 1, squad.experience, squad.upgrades);
  squad.health += profile.maxHealth - squad.profile.maxHealth;
  squad.profile = profile;
  const { id, tile, health } = squad;
  emit?.({
    type: "levelled_up",
    id,
    at: tile.point,
    level: profile.rank,
    health,
    maxHealth: profile.maxHealth,
  });
}
