import { indexOf, type Point } from "../core/grid.ts";
import { scramble } from "../core/hash.ts";
import type { PlaceType } from "./node-types.ts";
import type { World } from "./world.ts";

/** The first of `names` not in use; once all are, the same again with a number. */
export function unusedName(names: readonly string[], bearers: readonly { name: string }[]): string {
  const used = new Set(bearers.map(({ name }) => name));
  for (let round = 1; ; round++) {
    const name = names
      .map((plain) => (round === 1 ? plain : `${plain} ${round}`))
      .find((next) => !used.has(next));
    if (name !== undefined) return name;
  }
}

/** Names go by the tile and not by a draw, so that building and undoing it cannot reroll the factions' luck. */
function startingFor(world: World, at: Point, names: readonly string[]): string[] {
  const first = scramble(indexOf(world.map, at)) % names.length;
  return [...names.slice(first), ...names.slice(0, first)];
}

export function placeName(world: World, type: PlaceType, at: Point): string {
  const names = startingFor(world, at, world.setup.rules.names.places);
  const fresh = names.filter((name) => !world.nodes.some((node) => node.name.includes(name)));
  return unusedName(
    (fresh.length > 0 ? fresh : names).map((name) => type.namePattern.split("{name}").join(name)),
    world.nodes,
  );
}

export function commanderName(world: World, at: Point): string {
  return unusedName(startingFor(world, at, world.setup.rules.names.commanders), world.commanders);
}
