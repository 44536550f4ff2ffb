import { isStanding } from "../fighter.ts";
import type { EffectRule } from "../traits/reactions.ts";
import { STATUSES, strengthOf } from "../traits/statuses.ts";

/** A status does not stack: a stronger one replaces it. */
export const status: EffectRule = (_state, target, { status: name, strength }, _occasion, emit) => {
  if (!name || !isStanding(target) || !STATUSES[name].sides.includes(target.profile.side)) return;
  if (strength <= strengthOf(target, name)) return;
  target.statuses = [...target.statuses.filter((other) => other.name !== name), { name, strength }];
  emit?.({ type: "status_gained", id: target.id, at: target.tile.point, status: name, strength });
};
