import * as ROT from "rot-js";
import { Bench } from "tinybench";
import {
  createRandom,
  FULL_SIZE,
  generateBattleMap,
  generateMap,
  Pathfinder,
  pointAt,
} from "../dist/maps.js";

const { width, height } = FULL_SIZE;
const TIMES_AS_FAST = 5;
const BATTLE_MAP_MS = 0.3;

/** The mean milliseconds of each task, after warming up. */
function time(...tasks) {
  const bench = new Bench({ time: 1000, iterations: 10, warmupTime: 300, warmupIterations: 2, throws: true });
  for (const [place, task] of tasks.entries()) bench.add(String(place), task);
  return bench.runSync().map((task) => task.result.latency.mean);
}

function against(name, peer, ours, theirs) {
  return [
    { name, value: ours, unit: "ms" },
    {
      name: `${name}, against rot-js ${peer}`,
      value: theirs / ours,
      unit: "×",
      target: `≥ ${TIMES_AS_FAST}`,
      met: theirs / ours >= TIMES_AS_FAST,
    },
  ];
}

/** rot-js gets its usual rule and fill and our six passes. It makes no chambers, border or pillars. */
function cavern() {
  const random = createRandom(1);
  ROT.RNG.setSeed(1);
  const times = time(
    () => generateMap("cavern", FULL_SIZE, random),
    () => {
      const cave = new ROT.Map.Cellular(width, height).randomize(0.5);
      for (let pass = 0; pass < 6; pass++) cave.create();
      cave.connect(() => {}, 0);
    },
  );
  return against("Connected cavern, 100×80", "Cellular", ...times);
}

/** Twenty trips between random walkable tiles on each of five maps. */
function tripsOn(generator) {
  const random = createRandom(1);
  return Array.from({ length: 5 }, () => generateMap(generator, FULL_SIZE, random)).flatMap(
    ({ walkable }) => {
      const open = [...walkable.keys()].filter((index) => walkable[index] === 1);
      const anywhere = () => pointAt(FULL_SIZE, open[(random.next() >>> 0) % open.length]);
      return Array.from({ length: 20 }, () => ({ walkable, from: anywhere(), to: anywhere() }));
    },
  );
}

function pathfinding(generator, ways) {
  const trips = tripsOn(generator);
  const finder = new Pathfinder(FULL_SIZE, ways);
  const ours = () => trips.map(({ walkable, from, to }) => finder.path(walkable, from, to).length);
  const theirs = () =>
    trips.map(({ walkable, from, to }) => {
      const passable = (x, y) => x >= 0 && y >= 0 && x < width && y < height && walkable[y * width + x] === 1;
      const path = [];
      new ROT.Path.AStar(...to, passable, { topology: ways }).compute(...from, (x, y) => path.push([x, y]));
      return path.length - 1;
    });
  if (ours().join() !== theirs().join())
    throw new Error("The two searches found paths of different lengths.");
  const times = time(ours, theirs).map((total) => total / trips.length);
  return against(`${ways}-way path, 100×80 ${generator}`, "AStar", ...times);
}

function battleMap(generator) {
  const random = createRandom(1);
  const [value] = time(() => generateBattleMap(generator, "forest", random));
  return {
    name: `Battle map, ${generator}`,
    value,
    unit: "ms",
    target: `< ${BATTLE_MAP_MS}`,
    met: value < BATTLE_MAP_MS,
  };
}

function overworld() {
  const random = createRandom(1);
  const [value] = time(() => generateMap("overworld", FULL_SIZE, random));
  return { name: "Overworld, 100×80", value, unit: "ms" };
}

export default async () => [
  ...cavern(),
  ...pathfinding("cavern", 4),
  ...pathfinding("overworld", 8),
  ...["rooms_corridors", "cavern", "tactical_biome"].map(battleMap),
  overworld(),
];
