import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import {
  below,
  createPlainRandom,
  deal,
  legalSwaps,
  plainMovesPerSecond,
  playSwap,
} from "./plain-match3.mjs";

// Outside production, boardgame.io checks after every move that the state can be serialised.
process.env.NODE_ENV = "production";
const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)("boardgame.io/internal");

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const LEVELS = fileURLToPath(new URL("../packs/base/levels", import.meta.url));
const REPORT_MEMORY = `data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))`;

/** Runs the whole command with the random bot, from starting Node to its exit. */
async function simulate(...options) {
  const command = [
    "--import",
    REPORT_MEMORY,
    CLI,
    "simulate",
    "puzzle",
    "--bot",
    "random",
    "--json",
    ...options,
  ];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, { maxBuffer: 1e8 });
  const moves = JSON.parse(stdout).results.reduce((total, { actions }) => total + actions, 0);
  const peaks = [...stderr.matchAll(/peak (\d+)/g)].map(([, kilobytes]) => kilobytes / 1024);
  return { moves, megabytes: Math.max(...peaks) };
}

/** The moves a second of these commands, started together. */
async function speedOf(...commands) {
  const started = performance.now();
  const results = await Promise.all(commands.map((options) => simulate(LEVELS, ...options)));
  return (results.reduce((total, { moves }) => total + moves, 0) / (performance.now() - started)) * 1000;
}

/** The plain rules as a boardgame.io game: one reducer step a move, in games of 20 moves, without undo. */
function boardgameMovesPerSecond(games) {
  const random = createPlainRandom();
  const game = {
    setup: () => ({ board: deal(random) }),
    moves: { swap: ({ G }, swap) => void playSwap(G.board, swap, random) },
    disableUndo: true,
  };
  const reducer = CreateGameReducer({ game });
  const started = performance.now();
  let moves = 0;
  for (let played = 0; played < games; played++) {
    let state = InitializeGame({ game, numPlayers: 1 });
    for (let move = 0; move < 20; move++) {
      // The state is frozen, and listing swaps tries them out.
      const swaps = legalSwaps(state.G.board.map((column) => [...column]));
      if (swaps.length === 0) break;
      const args = [swaps[below(random, swaps.length)]];
      state = reducer(state, { type: "MAKE_MOVE", payload: { type: "swap", args, playerID: "0" } });
      if (state._stateID !== move + 1) throw new Error("boardgame.io refused a move");
      moves++;
    }
  }
  return (moves / (performance.now() - started)) * 1000;
}

function atLeast(name, value, unit, least) {
  return { name, value, unit, target: `≥ ${least}`, met: value >= least };
}

export default async function benchLab() {
  const plain = plainMovesPerSecond();
  boardgameMovesPerSecond(50);
  const boardgame = boardgameMovesPerSecond(300);

  const oneWorker = await speedOf(["--runs", "2000", "--workers", "1"]);
  const twoWorkers = await speedOf(["--runs", "4000", "--workers", "2"]);
  const twoProcesses = await speedOf(
    ...["1/2", "2/2"].map((shard) => ["--runs", "4000", "--workers", "1", "--shard", shard]),
  );

  const memoryAt = async (runs) =>
    (await simulate(`${LEVELS}/level_01.json`, "--runs", `${runs}`, "--workers", "2")).megabytes;
  const [few, many] = [await memoryAt(10_000), await memoryAt(1_000_000)];

  return [
    { name: "simulate puzzle, one worker", value: oneWorker, unit: "moves/s" },
    atLeast("simulate puzzle, against the plain match-3", oneWorker / plain, "×", 3),
    { name: "plain match-3 through boardgame.io", value: boardgame, unit: "moves/s" },
    atLeast("simulate puzzle, against boardgame.io", oneWorker / boardgame, "×", 50),
    { name: "simulate puzzle, two workers", value: twoWorkers, unit: "moves/s" },
    atLeast("two workers, against two processes", (100 * twoWorkers) / twoProcesses, "%", 85),
    { name: "peak memory, 10,000 runs", value: few, unit: "MB" },
    { name: "peak memory, 1,000,000 runs", value: many, unit: "MB" },
    {
      name: "peak memory, 100 times the runs",
      value: many / few,
      unit: "×",
      target: "≤ 1.25",
      met: many / few <= 1.25,
    },
  ];
}
