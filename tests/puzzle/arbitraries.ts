import fc from "fast-check";
import type { Point } from "../../src/core/grid.ts";
import { between, createRandom, pick } from "../../src/core/random.ts";
import type { PuzzleAction } from "../../src/puzzle/actions.ts";
import { type PuzzleSetup, puzzleSetup } from "../../src/puzzle/setup.ts";
import { check, KINDS } from "./drawn.ts";

const SPECIAL_CELLS = "X X X X U H2 H3:chest H1:crate C I + S S S".split(" ");
const SIDES = [3, 4, 5, 5, 6, 6, 7, 8, 8, 9, 16];

function randomSetup(seed: number): PuzzleSetup | undefined {
  const random = createRandom(seed);
  const [width, height, clutter] = [pick(random, SIDES), pick(random, SIDES), between(random, 1, 5)];
  const cell = () => {
    const word = between(random, 1, 10) <= clutter ? pick(random, SPECIAL_CELLS) : "0";
    return word === "S" ? `S:${pick(random, KINDS.kinds).id}` : word;
  };
  const { level } = check({
    layout: Array.from({ length: height }, () => Array.from({ length: width }, cell).join(" ")),
    num_tile_types: between(random, width * height > 50 ? 5 : 3, 6),
    max_moves: between(random, 4, 12),
    target_score: 5000,
    collectible_target: pick(random, [0, 0, 4]),
    unmovable_target: pick(random, [0, 0, 5]),
    hard_reveals: { chest: { type: "collectible", value: "gem" }, crate: { type: "tile", value: 2 } },
    spreader_target: pick(random, [true, false]),
    spreader_grace_moves: between(random, 0, 2),
    max_spreaders: between(random, 2, 20),
    spreader_spread_limit: between(random, 0, 3),
  });
  return level && puzzleSetup(level, KINDS);
}

/** Playable levels of every size, cluttered with holes, obstacles and all kinds of spreader. */
export const setups = fc
  .noBias(fc.nat())
  .map(randomSetup)
  .filter((setup) => setup !== undefined);

const points: fc.Arbitrary<Point> = fc.noBias(
  fc.tuple(fc.integer({ min: -1, max: 8 }), fc.integer({ min: -1, max: 8 })),
);

export const strayActions: fc.Arbitrary<PuzzleAction> = fc.oneof(
  fc.record({ type: fc.constant("swap" as const), from: points, to: points }),
  points.map((from): PuzzleAction => ({ type: "swap", from, to: [from[0], from[1] + 1] })),
  fc.record({ type: fc.constantFrom("tap", "hammer", "bomb", "add_spreader"), at: points }),
  fc.record({ type: fc.constantFrom("shuffle", "give_up") }),
);
