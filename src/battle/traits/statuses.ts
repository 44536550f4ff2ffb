import type { FigureName, StatusName } from "../../army/traits.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { percent } from "../../core/words.ts";
import type { Side } from "../events.ts";
import type { Fighter, Status } from "../fighter.ts";

/** Who has just had their turn. The mobs move early in a round, and act at its end. */
export type Acted = "player" | "mobs" | "mob_moves";

interface StatusRule {
  readonly label: string;
  /** Its strength, as a share, is added to this figure or taken off it. */
  readonly changes?: { readonly figure: FigureName; readonly sign: 1 | -1 };
  readonly sides: readonly Side[];
  /** What counts a round off it, on the player's side and on a mob. */
  readonly endsAfter: { readonly friend: Acted; readonly mob: Acted };
  describe(status: Pick<Status, "strength" | "amount">): string;
}

const OWN_TURN = { friend: "player", mob: "mobs" } as const;

export const STATUSES: Record<StatusName, StatusRule> = {
  warded: {
    label: "Warded",
    changes: { figure: "damage_taken", sign: -1 },
    sides: ["banner", "squad", "mob"],
    endsAfter: { friend: "mobs", mob: "player" },
    describe: ({ strength }) =>
      `Takes ${strength === 1 ? "nothing" : `${percent(strength)} less`} this round.`,
  },
  exposed: {
    label: "Exposed",
    changes: { figure: "damage_taken", sign: 1 },
    sides: ["squad", "mob"],
    endsAfter: { friend: "mobs", mob: "mobs" },
    describe: ({ strength }) => `Takes ${percent(strength)} more this round.`,
  },
  weakened: {
    label: "Weakened",
    changes: { figure: "damage", sign: -1 },
    sides: ["squad", "mob"],
    endsAfter: OWN_TURN,
    describe: ({ strength }) => `Deals ${percent(strength)} less this round.`,
  },
  emboldened: {
    label: "Emboldened",
    changes: { figure: "damage", sign: 1 },
    sides: ["squad", "mob"],
    endsAfter: OWN_TURN,
    describe: ({ strength }) => `Deals ${percent(strength)} more this round.`,
  },
  rooted: {
    label: "Rooted",
    changes: { figure: "movement", sign: -1 },
    sides: ["squad", "mob"],
    endsAfter: { friend: "player", mob: "mob_moves" },
    describe: ({ strength }) =>
      strength === 1 ? "Misses its next move." : `Its next move is ${percent(strength)} shorter.`,
  },
  poisoned: {
    label: "Poisoned",
    sides: ["squad", "mob"],
    endsAfter: { friend: "mobs", mob: "mobs" },
    describe: ({ amount = 0 }) => `Takes ${amount} as the round ends.`,
  },
};

/** In thousandths, as all shares count. */
export function modifierOf({ name, strength }: Status, figure: FigureName): Modifier<FigureName> | undefined {
  const { changes } = STATUSES[name];
  if (changes?.figure !== figure) return undefined;
  return { figure, add: 0, times: Math.round((1 + changes.sign * strength) * 1000) / 1000 };
}

/** 0 for a status that the fighter does not have. */
export function strengthOf({ statuses }: Fighter, name: StatusName): number {
  for (const status of statuses) if (status.name === name) return status.strength;
  return 0;
}

/** What is left of a fighter's statuses once the player, or the mobs, have acted. */
export function statusesAfter(statuses: readonly Status[], holder: Side, acted: Acted): Status[] {
  const left: Status[] = [];
  for (const status of statuses) {
    if (STATUSES[status.name].endsAfter[holder === "mob" ? "mob" : "friend"] !== acted) left.push(status);
    else if (status.extraRounds) left.push({ ...status, extraRounds: status.extraRounds - 1 });
  }
  return left;
}

export function expireStatuses(fighters: readonly Fighter[], acted: Acted): void {
  for (const fighter of fighters) {
    if (fighter.statuses.length > 0)
      fighter.statuses = statusesAfter(fighter.statuses, fighter.profile.side, acted);
  }
}
