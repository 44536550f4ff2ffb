import { clamp } from "../core/numbers.ts";
import { createRandom, type Random } from "../core/random.ts";
import { type Board, createBoard, NOWHERE } from "./board.ts";
import { startingTile } from "./deploy.ts";
import { chooseField } from "./field/choose.ts";
import { furnish } from "./field/furnish.ts";
import { createFighter } from "./fighter.ts";
import { objectiveRule } from "./objectives/registry.ts";
import { extraHealth } from "./profile.ts";
import { rosterOf } from "./roster.ts";
import { settle } from "./round.ts";
import type { BattleSetup } from "./setup.ts";
import { type BattleState, battleFieldsSchema, stateFrom } from "./state.ts";
import { markWhatIsDue } from "./waves/marking.ts";

const FRESH = battleFieldsSchema.parse({
  outcome: undefined,
  goal: undefined,
  stages: [],
  mana: 0,
  nextId: 0,
});

/** The squads around their banner, before any wave is drawn. */
export function emptyField(setup: BattleSetup, board: Board, random: Random): BattleState {
  const roster = rosterOf(setup);
  const squads = setup.squads.map(({ experience, health: brought }, index) => {
    const profile = roster.squad(index, experience);
    const health = brought > 0 ? clamp(brought + extraHealth(profile), 1, profile.maxHealth) : 0;
    return createFighter(index + 1, profile, startingTile(board, index), { health, experience });
  });
  return stateFrom({
    setup,
    roster,
    board,
    random,
    banner: createFighter(
      0,
      roster.banner,
      setup.defence || objectiveRule(setup).guards ? board.banner : NOWHERE,
    ),
    squads,
    mobs: [],
    marks: [],
    ...FRESH,
    stages: setup.waves.map(() => "unseen"),
    mana: setup.mana,
    nextId: squads.length + 1,
  });
}

export function startBattle(setup: BattleSetup, seed: number): BattleState {
  const random = createRandom(seed);
  const field = chooseField(setup, random);
  const state = emptyField(setup, createBoard(field.map), random);
  furnish(state, field);
  if (settle(state)) markWhatIsDue(state);
  return state;
}
