import { restoreHealth } from "../combat/harm.ts";
import { doerOf, type EffectRule, sizeOf } from "../traits/reactions.ts";

export const heal: EffectRule = (state, target, effect, occasion, emit) => {
  restoreHealth(target, sizeOf(state, effect, occasion), doerOf(occasion), emit);
};
