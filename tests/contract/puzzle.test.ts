import fc from "fast-check";
import { greedyPuzzleBot } from "../../src/bots/puzzle/greedy-bot.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { setups, strayActions } from "../puzzle/arbitraries.ts";
import { ally, party } from "../puzzle/parties.ts";
import { keepsTheContract } from "./keeps-the-contract.ts";

keepsTheContract("The puzzle", {
  rules: puzzleRules,
  setups,
  strayActions,
  bots: { greedy: greedyPuzzleBot },
  maxTurns: 13,
  depth: 6,
  runs: 20,
});

const allies = [
  ally({ charge: 3 }, { charge: 3 }),
  ally({ color: 2, charge: 2, area: "cross", effect: "cleanse" }),
];
const aims = fc.tuple(fc.integer({ min: -1, max: 5 }), fc.integer({ min: 0, max: 5 }));

keepsTheContract("The puzzle with a party", {
  rules: puzzleRules,
  setups: setups.map((setup) => ({ ...setup, party: party(allies, { wound: 2, healing: 1, boosters: 1 }) })),
  strayActions: fc.oneof(
    strayActions,
    fc.record({ type: fc.constant("power" as const), ally: fc.integer({ min: -1, max: 2 }), at: aims }),
  ),
  bots: { greedy: greedyPuzzleBot },
  maxTurns: 13,
  depth: 6,
  runs: 10,
});
