import type { Pack } from "../content/pack.ts";
import { packFileAt } from "../content/pack-files.ts";
import { hashText } from "../core/hash.ts";
import { bestBy } from "../core/order.ts";
import type { Level } from "../puzzle/level.ts";
import type { Progress, Trail } from "./progress.ts";

// A pack has no name, and its hash changes with every edit. So its trail is known by likeness: it is the
// kept one that has at least half of its marks in common with the pack's levels.

const LEAST_LIKENESS = 0.5;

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
  if (marks.length === 0) return trails.find((trail) => trail.marks.length === 0);
  const wanted = new Set(marks);
  const shared = (trail: Trail) => trail.marks.filter((mark) => wanted.has(mark)).length;
  const alike = trails.filter(
    (trail) =>
      shared(trail) > 0 && shared(trail) >= LEAST_LIKENESS * Math.min(marks.length, trail.marks.length),
  );
  return bestBy(alike, shared);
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

/** A pack is known by its own files, whatever has become of the base under them. */
export function isSamePack(first: Pack, second: Pack): boolean {
  return (
    first.hash === second.hash || JSON.stringify(first.sources.pack) === JSON.stringify(second.sources.pack)
  );
}
