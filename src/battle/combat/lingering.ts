import type { Emit } from "../../core/rules.ts";
import { tileOf } from "../board.ts";
import type { BattleEvent } from "../events.ts";
import { type BattleState, fighterAt, fightersOf, fighterWithId } from "../state.ts";
import { hurt } from "./harm.ts";

// Harm that was set going earlier, and lands as the round ends. All of it pierces.

/** A blast spares whoever set it, and goes off even if they have fallen. */
export function setOffBlasts(state: BattleState, emit?: Emit<BattleEvent>): void {
  const { blasts, board } = state;
  if (blasts.length === 0) return;
  state.blasts = [];
  emit?.({ type: "blasted", tiles: blasts.map(({ tile }) => tileOf(board, tile).point) });
  for (const { tile, by, amount } of blasts) {
    const victim = fighterAt(state, tileOf(board, tile));
    if (victim && victim.id !== by)
      hurt(state, victim, { amount, cause: "blast", by: fighterWithId(state, by), chain: undefined }, emit);
  }
}

export function workPoison(state: BattleState, emit?: Emit<BattleEvent>): void {
  for (const fighter of fightersOf(state)) {
    for (const { amount } of fighter.statuses)
      if (amount) hurt(state, fighter, { amount, cause: "poison", by: undefined, chain: undefined }, emit);
  }
}
