import type { WorldSetup } from "../setup.ts";
import type { World } from "../world.ts";

/** Turns from one escalation to the next, after the difficulty's pressure. Infinite when there is none. */
function periodOf({ size, difficulty }: WorldSetup): number {
  if (size.escalationTurns === 0) return Number.POSITIVE_INFINITY;
  return Math.max(1, Math.round(size.escalationTurns / difficulty.overworldPressure));
}

function highestLevel({ config }: WorldSetup): number {
  return config.threatGrowth.maxThreatIntensity - 1;
}

/** Levels added to new threats and raids. They swell the factions' stockpiles too, so a war must not drag on. */
export function escalationOf({ setup, tick }: World): number {
  return Math.min(highestLevel(setup), Math.floor(tick / periodOf(setup)));
}

/** End Turns until the war next escalates, if it ever will. */
export function turnsToEscalation(world: World): number | undefined {
  const period = periodOf(world.setup);
  const rises = Number.isFinite(period) && escalationOf(world) < highestLevel(world.setup);
  return rises ? period - (world.tick % period) : undefined;
}
