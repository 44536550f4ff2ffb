import { MAX_SQUADS } from "../../army/squad.ts";
import type { Problem } from "../../core/problem.ts";
import { SYMBOLS } from "../../maps/notation.ts";
import { BATTLE_SIZE } from "../../maps/tactical/battle-layouts.ts";
import { createBoard } from "../board.ts";
import { MARKERS, readDrawnMap, symbolsOf } from "../field/drawn.ts";
import type { DrawnMap } from "../files/battle-maps.ts";

const { floor, wall, cover, pit, banner, spawn } = SYMBOLS;
const PLACED: readonly string[] = [spawn, ...Object.values(MARKERS)];
const KNOWN = [floor, wall, cover, pit, banner, ...PLACED];

/** Room for the squads, the nests and captives of any objective, and a wave. */
const LEAST_FLOOR = 24;

function error(message: string, row?: number): Problem {
  return { severity: "error", path: row === undefined ? ["rows"] : ["rows", row], message };
}

function* reviewSymbols(rows: readonly (readonly string[])[]): Generator<Problem> {
  const { width, height } = BATTLE_SIZE;
  if (rows.length !== height) yield error(`A battle map has ${height} rows, not ${rows.length}.`);
  for (const [y, row] of rows.entries()) {
    const stray = row.find((symbol) => !KNOWN.includes(symbol));
    if (stray !== undefined) yield error(`"${stray}" is not one of ${KNOWN.join(" ")}`, y);
    else if (row.length !== width) yield error(`A row has ${width} symbols, not ${row.length}.`, y);
  }
  const banners = rows.flat().filter((symbol) => symbol === banner).length;
  if (banners !== 1)
    yield error(`Draw one ${banner}, for the banner or the squads' start. There are ${banners}.`);
}

/** A map without errors can be fought on, whatever the objective. */
export function reviewDrawnMap(map: Pick<DrawnMap, "rows" | "look" | "biome">): Problem[] {
  const rows = symbolsOf(map.rows);
  const misdrawn = [...reviewSymbols(rows)];
  if (misdrawn.length > 0) return misdrawn;
  const { tiles } = createBoard(readDrawnMap(map, "grassland").map);
  const room = tiles.filter(({ open, stepsToBanner }) => open && Number.isFinite(stepsToBanner)).length;
  if (room < LEAST_FLOOR)
    return [error(`Only ${room} tiles can be reached from the ${banner}. A battle needs ${LEAST_FLOOR}.`)];
  const startingTiles = tiles
    .filter(({ open }) => open)
    .toSorted((first, second) => first.stepsToBanner - second.stepsToBanner);
  const nearest = startingTiles[MAX_SQUADS]?.stepsToBanner ?? 0;
  return tiles.flatMap(({ x, y, stepsToBanner }): Problem[] => {
    const symbol = rows[y]?.[x] ?? floor;
    if (!PLACED.includes(symbol)) return [];
    const where = `The ${symbol} in column ${x + 1}`;
    if (!Number.isFinite(stepsToBanner)) return [error(`${where} cannot be reached from the ${banner}.`, y)];
    if (stepsToBanner > nearest || symbol === MARKERS.creep) return [];
    return [
      {
        severity: "warning",
        path: ["rows", y],
        message: `${where} is where a squad may start. Move it away from the ${banner}.`,
      },
    ];
  });
}
