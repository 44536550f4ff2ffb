import type { Reaction } from "../../army/traits.ts";
import type { Fighter } from "../fighter.ts";
import type { BattleState } from "../state.ts";

export function isSpent(
  state: BattleState,
  { spent }: Fighter,
  what: string,
  once: NonNullable<Reaction["once"]>,
): boolean {
  return spent.some((use) => use.what === what && (once === "battle" || use.round === state.round));
}

export function spend({ round }: BattleState, fighter: Fighter, what: string): void {
  fighter.spent = [...fighter.spent.filter((use) => use.what !== what), { what, round }];
}
