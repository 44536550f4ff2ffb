import { createRandom, PUZZLE_BOTS, playOut } from "../dist/bots.js";
import { checkLevel, levelFileSchema, puzzleRules, puzzleSetup } from "../dist/puzzle.js";
import { playPlainMoves } from "./plain-match3.mjs";

const ROUNDS = 9;
const TARGET = 8;
const NO_KINDS = { kinds: [] };

function setupOf(file) {
  return puzzleSetup(checkLevel(levelFileSchema.parse(file), "bench", NO_KINDS).level, NO_KINDS);
}

/** Whole games, so dealing the opening board is timed too. Returns the moves played. */
function playGames(setup, bot, games) {
  let moves = 0;
  for (let seed = 0; seed < games; seed++) {
    moves += playOut(puzzleRules, puzzleRules.start(setup, seed), bot, createRandom(seed, "bot"));
  }
  return moves;
}

function movesPerSecond(play) {
  const started = performance.now();
  const moves = play();
  return (moves / (performance.now() - started)) * 1000;
}

export default async function measure() {
  const plain = setupOf({ max_moves: 30, target_score: 100_000_000 });
  const cluttered = setupOf({
    max_moves: 30,
    target_score: 100_000_000,
    spreader_spread_limit: 1,
    layout: ["XX0000XX", "X00C000X", "00000S00", "0HH00000", "00000UU0", "00S00000", "X000000X", "XX0000XX"],
  });
  const contenders = [
    () => {
      playPlainMoves(30_000);
      return 30_000;
    },
    () => playGames(plain, PUZZLE_BOTS.random, 5000),
    () => playGames(cluttered, PUZZLE_BOTS.random, 3000),
    () => playGames(plain, PUZZLE_BOTS.greedy, 300),
  ];
  // Taking turns lets a busy moment slow all alike, and the median drops the warm-up.
  const rounds = Array.from({ length: ROUNDS }, () => contenders.map(movesPerSecond));
  const [baseline, onPlain, onCluttered, greedy] = contenders.map(
    (_, index) => rounds.map((round) => round[index]).sort((first, second) => first - second)[ROUNDS >> 1],
  );
  const ratio = onPlain / baseline;
  return [
    { name: "Plain match-3 baseline", value: baseline, unit: "moves/s" },
    { name: "Random bot, plain 8×8", value: onPlain, unit: "moves/s" },
    {
      name: "Against the baseline",
      value: ratio,
      unit: "×",
      target: `at least ${TARGET}×`,
      met: ratio >= TARGET,
    },
    { name: "Random bot, 8×8 with holes, obstacles and spreaders", value: onCluttered, unit: "moves/s" },
    { name: "Greedy bot, plain 8×8", value: greedy, unit: "moves/s" },
  ];
}
