import { bestBy } from "../../core/order.ts";
import { chance, pick, type Random } from "../../core/random.ts";
import { required } from "../../core/required.ts";
import { type BattleMap, generateBattleMap } from "../../maps/battle-map.ts";
import { createBoard, stepsFrom, type Tile } from "../board.ts";
import { objectiveOf } from "../objectives/rule.ts";
import type { BattleSetup } from "../setup.ts";
import { type Field, readDrawnMap } from "./drawn.ts";

const LEAST_SPAWN_STEPS = 5;

/** The same ground with the squads at its left end, and the mobs coming from ahead of them. */
function fromOneEnd(map: BattleMap, farSide: number): BattleMap {
  const { tiles } = createBoard(map);
  const reachable = tiles.filter(({ open, stepsToBanner }) => open && Number.isFinite(stepsToBanner));
  const roominess = ({ exits, ground }: Tile) => exits.length + (ground === "floor" ? 2 : 0);
  const start = required(
    bestBy(
      reachable,
      (tile) => roominess(tile) - 0.9 * tile.x - Math.abs(tile.y - (map.height - 1) / 2) / 10,
    ),
    "tile to start on",
  );
  const steps = stepsFrom(tiles, [start]);
  const spawns = reachable.filter(
    (tile) => tile.ground === "floor" && steps(tile) >= LEAST_SPAWN_STEPS && steps(tile) <= farSide + 1,
  );
  return { ...map, banner: start.point, spawns: spawns.map(({ point }) => point) };
}

export function chooseField(setup: BattleSetup, random: Random): Field {
  const { generator, biome } = pick(random, setup.sites);
  const { drawn } = setup;
  if (drawn && chance(random, drawn.share)) return readDrawnMap(pick(random, drawn.maps), biome);
  const map = generateBattleMap(generator, biome, random);
  const { id, distance } = objectiveOf(setup);
  return { map: id === "hold" || setup.defence ? map : fromOneEnd(map, distance), marked: () => [] };
}
