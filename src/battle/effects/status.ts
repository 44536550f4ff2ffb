import { isStanding, type Status } from "../fighter.ts";
import { type EffectRule, sizeOf } from "../traits/reactions.ts";
import { STATUSES } from "../traits/statuses.ts";

function outdoes(status: Status, held: Status): boolean {
  const gain = status.strength - held.strength || (status.amount ?? 0) - (held.amount ?? 0);
  return (gain || (status.extraRounds ?? 0) - (held.extraRounds ?? 0)) > 0;
}

/** A status does not stack: a stronger one replaces it, or else a longer one. */
export const status: EffectRule = (state, target, effect, occasion, emit) => {
  const { status: name, strength, rounds = 1 } = effect;
  if (!name || strength === 0 || !isStanding(target) || !STATUSES[name].sides.includes(target.profile.side))
    return;
  const size = {
    strength,
    ...(rounds > 1 && { extraRounds: rounds - 1 }),
    ...(name === "poisoned" && { amount: sizeOf(state, effect, occasion) }),
  };
  const given = { name, ...size };
  if (target.statuses.some((held) => held.name === name && !outdoes(given, held))) return;
  target.statuses = [...target.statuses.filter((other) => other.name !== name), given];
  emit?.({ type: "status_gained", id: target.id, at: target.tile.point, status: name, ...size });
};
