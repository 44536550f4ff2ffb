import fc from "fast-check";
import { type BattleAction, battleRules } from "../../src/battle/rules.ts";
import { greedyBattleBot } from "../../src/bots/battle/greedy-bot.ts";
import { encounters, oddBattles, oddTraits, sieges } from "../battle/arbitrary-battles.ts";
import { keepsTheContract } from "./keeps-the-contract.ts";

const point = fc.tuple(fc.integer({ min: -1, max: 11 }), fc.integer({ min: -1, max: 7 }));
const squad = fc.integer({ min: -1, max: 5 });

const strayActions: fc.Arbitrary<BattleAction> = fc.oneof(
  fc.record({ type: fc.constant("move"), squad, to: point }),
  fc.record({ type: fc.constant("attack"), squad, at: point }),
  fc.record({
    type: fc.constant("cast"),
    spell: fc.constantFrom("spark", "gust", "fireball", "constructor"),
    at: point,
  }),
  fc.record({ type: fc.constantFrom("heal", "train"), squad }),
  fc.record({ type: fc.constantFrom("repair", "restore_mana", "break_camp", "end_round") }),
);

const subject = {
  rules: battleRules,
  strayActions,
  bots: { greedy: greedyBattleBot },
  maxTurns: 300,
  depth: 40,
};

keepsTheContract("an encounter or a defence", { ...subject, setups: encounters, runs: 14 });
keepsTheContract("a siege", { ...subject, setups: sieges, runs: 5 });
keepsTheContract("a battle with odd content", { ...subject, setups: oddBattles, runs: 8 });
keepsTheContract("a battle with odd traits", { ...subject, setups: oddTraits, runs: 12 });
