import type { Pack } from "../content/pack.ts";
import type { Level } from "../puzzle/level.ts";
import { type Trail, type Win, winOf } from "./progress.ts";
import { hasOwnLevels } from "./which-trail.ts";

/** A level as it stands on a player's trail. */
export interface Stop {
  readonly level: Level;
  readonly win: Win | undefined;
  /** Why it cannot be played yet, if it cannot. */
  readonly refusal: string | undefined;
}

/** The place of the level after the furthest one won, which is past the end once the last has been. */
export function frontierOf(trail: Trail, levels: readonly { readonly name: string }[]): number {
  return levels.findLastIndex(({ name }) => winOf(trail, name)) + 1;
}

export function stopsOf(trail: Trail, pack: Pack): Stop[] {
  const { levels } = pack;
  // A pack's own levels are all open, since their designer must be able to try any of them.
  const lastOpen = hasOwnLevels(pack) ? levels.length : frontierOf(trail, levels);
  return levels.map((level, place) => ({
    level,
    win: winOf(trail, level.name),
    refusal: place > lastOpen ? `Win level ${levels[place - 1]?.number} first.` : undefined,
  }));
}

export function levelAfter({ levels }: Pack, name: string): Level | undefined {
  return levels.find((_, place) => levels[place - 1]?.name === name);
}
