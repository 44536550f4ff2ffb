import type { FigureName, StatusName } from "../../army/traits.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { percent } from "../../core/words.ts";
import type { Side } from "../events.ts";
import type { Fighter, Status } from "../fighter.ts";

interface StatusRule {
  readonly label: string;
  /** It takes its strength, as a share, off this figure. */
  readonly lowers: FigureName;
  readonly sides: readonly Side[];
  /** It ends once the holder's side has acted, or the other side. */
  readonly lastsThrough: "own_turn" | "foes_turn";
  describe(strength: number): string;
}

export const STATUSES: Record<StatusName, StatusRule> = {
  warded: {
    label: "Warded",
    lowers: "damage_taken",
    sides: ["banner", "squad", "mob"],
    lastsThrough: "foes_turn",
    describe: (strength) => `Takes ${strength === 1 ? "nothing" : `${percent(strength)} less`} this round.`,
  },
  weakened: {
    label: "Weakened",
    lowers: "damage",
    sides: ["squad", "mob"],
    lastsThrough: "own_turn",
    describe: (strength) => `Deals ${percent(strength)} less this round.`,
  },
};

/** In thousandths, as all shares count. */
export function modifierOf({ name, strength }: Status): Modifier<FigureName> {
  return { figure: STATUSES[name].lowers, add: 0, times: Math.round((1 - strength) * 1000) / 1000 };
}

/** 0 for a status that the fighter does not have. */
export function strengthOf({ statuses }: Fighter, name: StatusName): number {
  for (const status of statuses) if (status.name === name) return status.strength;
  return 0;
}

/** Whether a status is still there once the player, or the mobs, have acted. */
export function outlasts(name: StatusName, holder: Side, acted: "player" | "mobs"): boolean {
  const turn = (holder === "mob") === (acted === "mobs") ? "own_turn" : "foes_turn";
  return STATUSES[name].lastsThrough !== turn;
}

export function expireStatuses(fighters: readonly Fighter[], acted: "player" | "mobs"): void {
  for (const fighter of fighters) {
    if (fighter.statuses.length > 0)
      fighter.statuses = fighter.statuses.filter(({ name }) => outlasts(name, fighter.profile.side, acted));
  }
}
