import { chebyshev, manhattan, type Point, pointAt } from "../../core/grid.ts";
import { type Random, shuffled } from "../../core/random.ts";
import { type GameMap, SITE_KINDS, type SiteKind, tileCode } from "../terrain.ts";
import { scaleOf } from "./climate.ts";
import { isFertile } from "./starts.ts";

export interface Site {
  readonly kind: SiteKind;
  readonly at: Point;
}

export type SiteCounts = Readonly<Record<SiteKind, number>>;

export const USUAL_SITES: SiteCounts = { town: 3, temple: 2, watchtower: 3, guild_hall: 2 };

/** Distances at full size. This one is between two sites of a kind. */
const SPACING: SiteCounts = { town: 12, temple: 15, watchtower: 10, guild_hall: 10 };
const GAP_BETWEEN_KINDS = 5;
const GAP_TO_FACTIONS = 10;
const GUILD_HALL_REACH = 20;

const DESERT = tileCode("desert");

interface Island {
  readonly map: GameMap;
  readonly elevation: Float64Array;
  readonly home: Point;
  readonly factionStarts: readonly Point[];
}

/** The home town, then the others kind by kind, each on the first fitting tile of a shuffled list of all the land. */
export function placeSites(island: Island, counts: SiteCounts, random: Random): Site[] | undefined {
  const { map, elevation, factionStarts } = island;
  const scale = scaleOf(map);
  const sites: Site[] = [{ kind: "town", at: island.home }];
  const suits: Record<SiteKind, (index: number, at: Point) => boolean> = {
    town: (index) => isFertile(map, index),
    temple: (index) => (elevation[index] ?? 0) > 0.55 || map.tiles[index] === DESERT,
    watchtower: (index) => (elevation[index] ?? 0) > 0.5,
    guild_hall: (_, at) =>
      sites.some((site) => site.kind === "town" && manhattan(site.at, at) <= GUILD_HALL_REACH * scale),
  };
  const land: number[] = [];
  map.walkable.forEach((walkable, index) => {
    if (walkable === 1) land.push(index);
  });
  const candidates = shuffled(random, land);

  for (const kind of SITE_KINDS) {
    // More sites than usual stand closer together, but never side by side.
    const closeness = scale * Math.min(1, Math.sqrt(USUAL_SITES[kind] / counts[kind]));
    const gapTo = (site: Site) =>
      Math.max(2, closeness * (site.kind === kind ? SPACING[kind] : GAP_BETWEEN_KINDS));
    let wanted = counts[kind] - (kind === "town" ? 1 : 0);
    for (const index of candidates) {
      if (wanted === 0) break;
      const at = pointAt(map, index);
      if (!suits[kind](index, at)) continue;
      if (factionStarts.some((start) => chebyshev(start, at) < GAP_TO_FACTIONS * scale)) continue;
      if (sites.some((site) => chebyshev(site.at, at) < gapTo(site))) continue;
      sites.push({ kind, at });
      wanted--;
    }
    if (wanted > 0) return undefined;
  }
  return sites;
}
