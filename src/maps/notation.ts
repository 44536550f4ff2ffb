import * as z from "zod";
import { indexOf } from "../core/grid.ts";
import { remembered } from "../core/remembered.ts";
import {
  type GameMap,
  LANDMARK_KINDS,
  LARGEST_SIDE,
  type Landmark,
  type LandmarkKind,
  type MarkedMap,
  mapOf,
  TILES,
  type Tile,
  tileCode,
} from "./terrain.ts";

export const SYMBOLS: Readonly<Record<Tile | LandmarkKind, string>> = {
  floor: ".",
  wall: "#",
  cover: "+",
  pit: "O",
  grassland: ",",
  forest: "f",
  desert: ":",
  mountain: "^",
  swamp: "%",
  sea: "~",
  home: "H",
  town: "T",
  temple: "P",
  watchtower: "W",
  guild_hall: "G",
  start: "S",
  banner: "B",
  spawn: "x",
};

const TILE_SYMBOLS = TILES.map((tile) => SYMBOLS[tile]);

/** A map to be shown, with or without landmarks. */
export type ShownMap = GameMap & Partial<MarkedMap>;

function formatRows(map: GameMap, landmarks: readonly Landmark[] = []): string[] {
  const symbols = Array.from(map.tiles, (code) => TILE_SYMBOLS[code]);
  for (const { kind, at } of landmarks) symbols[indexOf(map, at)] = SYMBOLS[kind];
  return Array.from({ length: map.height }, (_, y) =>
    symbols.slice(y * map.width, (y + 1) * map.width).join(""),
  );
}

/** A symbol for each tile and a line for each row. A landmark hides the tile under it. */
export function formatMap(map: ShownMap): string {
  return formatRows(map, map.landmarks).join("\n");
}

/** The tiles and landmarks that a map has, in the legend's order. */
export function kindsOn(map: ShownMap): { tiles: Tile[]; landmarks: LandmarkKind[] } {
  return {
    tiles: TILES.filter((_, code) => map.tiles.includes(code)),
    landmarks: LANDMARK_KINDS.filter((kind) => map.landmarks?.some((landmark) => landmark.kind === kind)),
  };
}

export function kindName(kind: Tile | LandmarkKind): string {
  return kind.replace("_", " ");
}

/** One line that explains the symbols of `formatMap(map)`. */
export function formatLegend(map: ShownMap): string {
  const { tiles, landmarks } = kindsOn(map);
  return [...tiles, ...landmarks].map((kind) => `${SYMBOLS[kind]} ${kindName(kind)}`).join("   ");
}

/** The map, or what is wrong with its rows. */
function readRows(rows: readonly string[]): MarkedMap | string {
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  if (size.width === 0) return "The map is empty.";
  if (Math.max(size.width, size.height) > LARGEST_SIDE) {
    return `The map is ${size.width}x${size.height}; the largest is ${LARGEST_SIDE}x${LARGEST_SIDE}.`;
  }
  const tiles = new Uint8Array(size.width * size.height);
  const landmarks: Landmark[] = [];
  for (const [y, row] of rows.entries()) {
    if (row.length !== size.width)
      return `Row ${y + 1} is ${row.length} wide, but row 1 is ${size.width} wide.`;
    for (const [x, symbol] of [...row].entries()) {
      const code = TILE_SYMBOLS.indexOf(symbol);
      if (code >= 0) {
        tiles[y * size.width + x] = code;
        continue;
      }
      const kind = LANDMARK_KINDS.find((candidate) => SYMBOLS[candidate] === symbol);
      if (kind === undefined) {
        return `Row ${y + 1}, column ${x + 1}: "${symbol}" is not one of ${Object.values(SYMBOLS).join(" ")}`;
      }
      landmarks.push({ kind, at: [x, y] });
    }
  }
  const outdoors = tiles.some((code) => code >= tileCode("grassland"));
  for (const { at } of landmarks) tiles[indexOf(size, at)] = tileCode(outdoors ? "grassland" : "floor");
  return { ...mapOf(size, tiles), landmarks };
}

/** Spaces and blank lines are ignored. Landmarks stand on floor, or on grassland among overworld tiles. */
export function parseMap(text: string): MarkedMap {
  const rows = text.split(/[\r\n]/).map((line) => line.replace(/\s/g, ""));
  const map = readRows(rows.filter((row) => row !== ""));
  if (typeof map === "string") throw new Error(map);
  return map;
}

/** A map never changes, and a campaign's is written with every action. */
const ROWS = new WeakMap<GameMap, string[]>();

function rowsOf(map: GameMap): string[] {
  return remembered(ROWS, map, () => formatRows(map));
}

/** Stores a map's tiles as rows of symbols: `encode` to write, `parse` to read back. */
export const gameMapSchema = z.codec(z.array(z.string()), z.custom<GameMap>(), {
  encode: rowsOf,
  decode: (rows, context) => {
    const map = readRows(rows);
    if (typeof map !== "string") return mapOf(map, map.tiles);
    context.issues.push({ code: "custom", message: map, input: rows });
    return z.NEVER;
  },
});
