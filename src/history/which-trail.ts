import type { Pack } from "../content/pack.ts";
import { packFileAt } from "../content/pack-files.ts";
import { hashText } from "../core/hash.ts";
import type { Booster } from "../puzzle/actions.ts";
import type { Level } from "../puzzle/level.ts";
import { likeliest, mergedByLikeness } from "./likeness.ts";
import { type Progress, type Trail, withWin } from "./progress.ts";

export function hasOwnLevels(pack: Pack): boolean {
  return pack.sources.pack.some(({ file }) => !packFileAt(file));
}

function marksOfLevel(level: Level): number[] {
  const { name, number, title, description, layout, maxMoves, targetScore, colours } = level;
  // A title of the designer's own says the most, and "Level 3" says nothing.
  const words = title === `Level ${number}` ? [] : [title, [title, description]];
  return [layout, [maxMoves, targetScore, colours], ...words].map((part) =>
    hashText(JSON.stringify([name, part])),
  );
}

function marksOf(pack: Pack): number[] {
  return hasOwnLevels(pack) ? pack.levels.flatMap(marksOfLevel) : [];
}

function keptTrail({ trails }: Progress, marks: readonly number[]): Trail | undefined {
  return likeliest(trails, marks);
}

/**
 * Whether a level, played with the content that its save carries, is on the trail of `pack`: it is the same
 * level, or it comes from an earlier release of the base and `pack` keeps to the base's levels.
 */
export function isOnTrail(pack: Pack, carried: Pack, name: string): boolean {
  const [here, there] = [pack, carried].map(({ levels }) => levels.find((level) => level.name === name));
  if (!here) return false;
  return JSON.stringify(here) === JSON.stringify(there) || !(hasOwnLevels(pack) || hasOwnLevels(carried));
}

export function trailOf(progress: Progress, pack: Pack): Trail {
  const marks = marksOf(pack);
  return { wins: [], spent: { hammer: 0, bomb: 0, shuffle: 0 }, ...keptTrail(progress, marks), marks };
}

/** Also renews the trail's marks, so that it follows a pack through any number of edits. */
export function withTrail(progress: Progress, trail: Trail): Progress {
  const kept = keptTrail(progress, trail.marks);
  return {
    trails: kept
      ? progress.trails.map((each) => (each === kept ? trail : each))
      : [...progress.trails, trail],
  };
}

function mergedTrail(trail: Trail, added: Trail): Trail {
  const most = (booster: Booster) => Math.max(trail.spent[booster], added.spent[booster]);
  const spent = { hammer: most("hammer"), bomb: most("bomb"), shuffle: most("shuffle") };
  return { ...added.wins.reduce(withWin, trail), spent };
}

/** Keeps the best of each level, and can be repeated. */
export function withProgress(progress: Progress, { trails }: Progress): Progress {
  return { trails: mergedByLikeness(progress.trails, trails, mergedTrail) };
}

/** A pack is known by its own files, whatever has become of the base under them. */
export function isSamePack(first: Pack, second: Pack): boolean {
  return (
    first.hash === second.hash || JSON.stringify(first.sources.pack) === JSON.stringify(second.sources.pack)
  );
}
