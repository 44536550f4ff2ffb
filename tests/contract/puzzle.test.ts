import { greedyPuzzleBot } from "../../src/bots/puzzle/greedy-bot.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { setups, strayActions } from "../puzzle/arbitraries.ts";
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
