import { indexOf, type Point, type Size } from "../../core/grid.ts";
import { scramble } from "../../core/hash.ts";
import { blightOutlook } from "../blight/outlook.ts";
import type { WorldNode } from "../components.ts";
import { isAlly } from "../diplomacy/relations.ts";
import { cloneWorld, type World } from "../world.ts";
import type { Unseen } from "./memory.ts";
import { inSight } from "./sight.ts";

/** The order in which blight takes its tiles would point to the threats behind it, so under fog it has none. */
export function jumbled(map: Size, tiles: readonly Point[]): Point[] {
  return tiles
    .map((tile) => ({ tile, rank: scramble(indexOf(map, tile)) }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ tile }) => tile);
}

function hatchingOf(world: World): Unseen["hatching"] {
  const outlook = blightOutlook(world);
  const watched = outlook.flatMap(({ threat, ...front }) =>
    threat && inSight(world, threat.position) ? { threat: threat.id, ...front } : [],
  );
  const rest = world.factions.map(({ id: faction }) => {
    const own = outlook.filter(
      (front) => front.faction === faction && !watched.some(({ threat }) => threat === front.threat?.id),
    );
    const all = (part: "next" | "held") => {
      const tiles = new Map(own.flatMap((front) => front[part]).map((at) => [indexOf(world.map, at), at]));
      return jumbled(world.map, [...tiles.values()]);
    };
    return { faction, next: all("next"), held: all("held") };
  });
  return [...watched, ...rest.filter(({ next, held }) => next.length + held.length > 0)];
}

/** Bots take a view for every action and seldom ask for the hatching, so it is worked out when first read. */
export class UnseenFigures implements Unseen {
  readonly intensity: number = 0;
  readonly highThreats: number = 0;
  readonly #world: World;
  #hatching: Unseen["hatching"] | undefined;

  constructor(world: World, known: readonly WorldNode[]) {
    const { highIntensityThreshold } = world.setup.config.victoryConditions;
    this.#world = cloneWorld(world);
    for (const [nodes, sign] of [
      [world.nodes, 1],
      [known, -1],
    ] as const) {
      for (const { category, intensity, owner } of nodes) {
        if (category !== "threat" || isAlly(world, owner)) continue;
        this.intensity += sign * intensity;
        if (intensity >= highIntensityThreshold) this.highThreats += sign;
      }
    }
  }

  get hatching(): Unseen["hatching"] {
    this.#hatching ??= hatchingOf(this.#world);
    return this.#hatching;
  }
}
