import type { StatusName } from "../../army/traits.ts";
import { distance } from "../../battle/board.ts";
import { blowDamage } from "../../battle/combat/damage.ts";
import { copyFighter, type Fighter, isStanding } from "../../battle/fighter.ts";
import type { BattleState } from "../../battle/state.ts";
import { adjusted, figureOf } from "../../battle/traits/figures.ts";
import { STATUSES } from "../../battle/traits/statuses.ts";

/** Whether a status adds to what its holder deals or takes. */
export function isOpening(status: StatusName): boolean {
  return STATUSES[status].changes?.sign === 1;
}

function hasOpening({ statuses }: Fighter): boolean {
  return statuses.length > 0 && statuses.some(({ name }) => isOpening(name));
}

export function withoutStatuses(fighter: Fighter): Fighter {
  const bare = copyFighter(fighter);
  bare.statuses = [];
  return bare;
}

function blowOf(state: BattleState, squad: Fighter, mob: Fighter): number {
  return Math.min(mob.health, adjusted(state, mob, "damage_taken", blowDamage(state, squad, mob, mob.tile)));
}

/** The damage that statuses can add to the attacks that the squads have still to make this round. */
export function damageOpened(state: BattleState): number {
  let opened = 0;
  for (const squad of state.squads) {
    if (squad.attacked || !isStanding(squad)) continue;
    let most = 0;
    for (const mob of state.mobs) {
      if (!hasOpening(squad) && !hasOpening(mob)) continue;
      const reach =
        figureOf(state, squad, "max_range") + (squad.moved ? 0 : figureOf(state, squad, "movement"));
      if (distance(squad.tile, mob.tile) > reach) continue;
      const plain = blowOf(state, withoutStatuses(squad), withoutStatuses(mob));
      most = Math.max(most, blowOf(state, squad, mob) - plain);
    }
    opened += most;
  }
  return opened;
}
