import { isMob } from "../fighter.ts";
import { fullMana } from "../setup.ts";
import { type GroundRule, sizeOf } from "../traits/reactions.ts";

/** Up to a commander's full mana. Mobs have none. */
export const mana: GroundRule = (state, _tiles, effect, occasion, emit) => {
  const room = fullMana(state.setup) - state.mana;
  const amount = Math.min(sizeOf(state, effect, occasion), room);
  if (amount <= 0 || isMob(occasion.holder) || state.setup.spells.length === 0) return;
  state.mana += amount;
  emit?.({ type: "mana_gained", amount, mana: state.mana });
};
