import type { Point } from "../../core/grid.ts";
import { required } from "../../core/required.ts";
import type { BattleMap } from "../../maps/battle-map.ts";
import { parseMap, SYMBOLS } from "../../maps/notation.ts";
import type { Biome } from "../../maps/terrain.ts";
import type { DrawnMap } from "../files/battle-maps.ts";

/** What a drawn map can put on its floor, besides the banner and the spawn tiles. */
export const MARKERS = { nest: "N", leader: "L", captive: "C", exit: "E", chest: "$", creep: "*" } as const;

export type Marker = keyof typeof MARKERS;

export interface Field {
  readonly map: BattleMap;
  /** The indexes of the tiles that were drawn with a marker. */
  marked(marker: Marker): number[];
}

/** Spaces are ignored. */
export function symbolsOf(rows: readonly string[]): string[][] {
  return rows.map((row) => [...row.replace(/\s/g, "")]);
}

/** Throws for rows that `reviewDrawnMap` finds an error in. */
export function readDrawnMap(
  { rows, look, biome }: Pick<DrawnMap, "rows" | "look" | "biome">,
  around: Biome,
): Field {
  const symbols = symbolsOf(rows);
  const markers: readonly string[] = Object.values(MARKERS);
  const ground = symbols.map((row) =>
    row.map((symbol) => (markers.includes(symbol) ? SYMBOLS.floor : symbol)).join(""),
  );
  const { landmarks, ...map } = parseMap(ground.join("\n"));
  const drawn = (kind: string): Point[] =>
    landmarks.filter((landmark) => landmark.kind === kind).map(({ at }) => at);
  const banner = required(drawn("banner")[0], "banner: draw a B");
  const cells = symbols.flat();
  return {
    map: { generator: look, biome: biome ?? around, banner, spawns: drawn("spawn"), ...map },
    marked: (marker) => [...cells.keys()].filter((index) => cells[index] === MARKERS[marker]),
  };
}
