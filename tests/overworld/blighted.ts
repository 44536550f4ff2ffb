import type { Point } from "../../src/core/grid.ts";
import { stainedTiles } from "../../src/overworld/blight/stains.ts";
import type { BlightFile } from "../../src/overworld/files/blight.ts";
import type { World } from "../../src/overworld/world.ts";
import type { Change } from "./lands.ts";

/** Blight of round numbers, which no influence speeds or slows, and threats that do not grow. */
export function withBlight(settings: Partial<BlightFile> = {}, more?: Change): Change {
  return (lands) => {
    const lines = [{ nodeType: "watchtower", radius: 2, radiusPerSquad: 1 }];
    Object.assign(
      lands.blight,
      { enabled: true, startTiles: 1, mostPerTurn: 1, fatalShare: 1, lines },
      settings,
    );
    Object.assign(lands.influence.synergy, { growthBonus: 0 });
    Object.assign(lands.influence.competition, { growthPenalty: 0 });
    Object.assign(lands.influence.suppression, { growthPenalty: 0 });
    for (const { overworld } of lands.nodes.nodes) overworld.baseGrowthRate = 0;
    more?.(lands);
  };
}

/** The first row: `x` for a stained tile. */
export function stainsOf(world: World): string {
  const columns = stainedTiles(world).flatMap(([x, y]: Point) => (y === 0 ? x : []));
  return Array.from({ length: world.map.width }, (_, x) => (columns.includes(x) ? "x" : ".")).join("");
}
