import type { CreepKind } from "../battle/content.ts";
import type { OverworldContent } from "../overworld/content.ts";
import { type SpreadersFile, spreaderKind } from "../puzzle/spreader-kinds.ts";

/** A faction's creep spreads in battle as its spreaders do in a purge. */
export function creepKindsOf({ blight }: OverworldContent, spreaders: SpreadersFile): CreepKind[] {
  return blight.factions.flatMap(({ faction, spreader }) => {
    if (spreader === undefined) return [];
    const { pattern, oneTarget, color } = spreaderKind(spreaders, spreader);
    return [{ faction, pattern, scattered: oneTarget, color }];
  });
}
