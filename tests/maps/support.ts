import { createRandom, type Random } from "../../src/core/random.ts";
import { formatMap, parseMap } from "../../src/maps/notation.ts";
import { layTiles } from "../../src/maps/tactical/layout.ts";
import { type GameMap, type Ground, type Tile, tileCode } from "../../src/maps/terrain.ts";

/** Each promise that a map breaks, with the seed that shows it. */
export function brokenPromises(
  seeds: number,
  promises: (random: Random) => Record<string, boolean>,
): string[] {
  return Array.from({ length: seeds }, (_, seed) =>
    Object.entries(promises(createRandom(seed)))
      .filter(([, kept]) => !kept)
      .map(([promise]) => `seed ${seed}: ${promise}`),
  ).flat();
}

/** A flood fill of its own, so that the generators are not judged by their own code. */
export function isConnected({ width, walkable }: Ground): boolean {
  const left = walkable.slice();
  const stack: number[] = [];
  const visit = (index: number) => {
    if (index < 0 || index >= left.length || left[index] === 0) return;
    left[index] = 0;
    stack.push(index);
  };
  visit(left.indexOf(1));
  for (let index = stack.pop(); index !== undefined; index = stack.pop()) {
    visit(index - width);
    visit(index + width);
    if (index % width > 0) visit(index - 1);
    if (index % width < width - 1) visit(index + 1);
  }
  return walkable.includes(1) && !left.includes(1);
}

export function count(map: GameMap, ...kinds: Tile[]): number {
  let total = 0;
  for (const code of kinds.map(tileCode)) {
    for (let index = 0; index < map.tiles.length; index++) if (map.tiles[index] === code) total++;
  }
  return total;
}

/** The tile indexes within `depth` of the map's edge. */
export function rim({ width, height }: { width: number; height: number }, depth: number): number[] {
  return Array.from({ length: width * height }, (_, index) => index).filter((index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    return Math.min(x, y, width - 1 - x, height - 1 - y) < depth;
  });
}

export function pairs<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((first, place) =>
    items.slice(place + 1).map((second): [Item, Item] => [first, second]),
  );
}

/** A drawing as `formatMap` writes it. */
export function drawn(text: string): string {
  return text.trim().replaceAll(" ", "");
}

/** The drawing after a step has worked on it. */
export function after(text: string, step: (ground: Ground) => void): string {
  const ground = parseMap(text);
  step(ground);
  return formatMap(layTiles(ground, []));
}
