import type { WorldSetup } from "../setup.ts";
import type { World } from "../world.ts";

/** The ticks at which the war escalates: once for each level that a threat can gain. No pressure shortens the opening. */
function escalationTicks({ size, difficulty, config }: WorldSetup): number[] {
  const pressure = difficulty.overworldPressure;
  if (size.escalationTurns === 0 || pressure === 0) return [];
  return Array.from({ length: config.threatGrowth.maxThreatIntensity - 1 }, (_, index) =>
    Math.max(size.escalationTurns, Math.ceil(((index + 1) * size.escalationTurns) / pressure)),
  );
}

/** Levels added to new threats and raids. They swell the factions' stockpiles too, so a war must not drag on. */
export function escalationOf({ setup, tick }: World): number {
  return escalationTicks(setup).filter((due) => due <= tick).length;
}

/** End Turns until the war next escalates, if it ever will. */
export function turnsToEscalation({ setup, tick }: World): number | undefined {
  const next = escalationTicks(setup).find((due) => due > tick);
  return next === undefined ? undefined : next - tick;
}
