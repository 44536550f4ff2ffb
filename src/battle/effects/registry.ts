import type { Effect, EffectName } from "../../army/traits.ts";
import type { EffectRule, ReadyEffect } from "../traits/reactions.ts";
import { damage } from "./damage.ts";
import { heal } from "./heal.ts";
import { rise } from "./rise.ts";
import { shove } from "./shove.ts";
import { status } from "./status.ts";

const EFFECTS: Record<EffectName, EffectRule> = { damage, heal, rise, shove, status };

export function withRule(effect: Effect): ReadyEffect {
  return { effect, rule: EFFECTS[effect.effect] };
}
