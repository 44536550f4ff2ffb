import { hurt } from "../combat/harm.ts";
import type { DamageCause } from "../events.ts";
import { doerOf, type EffectRule, type Occasion, sizeOf } from "../traits/reactions.ts";

const CAUSES: Partial<Record<Occasion["trigger"], DamageCause>> = {
  cast: "spell",
  killed: "burst",
  target_leaves: "parting_blow",
};

/** It pierces, and is no attack: it sets off neither `attack` nor `hit`. */
export const damage: EffectRule = (state, target, effect, occasion, emit) => {
  const amount = sizeOf(state, effect, occasion);
  const cause = CAUSES[occasion.trigger] ?? "reaction";
  hurt(state, target, { amount, cause, by: doerOf(occasion), chain: occasion.chain }, emit);
};
