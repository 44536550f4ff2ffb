import { NO_RESOURCES } from "../army/resources.ts";
import { createRandom, pick, type Random } from "../core/random.ts";
import { generateBattleMap } from "../maps/battle-map.ts";
import { type Board, createBoard } from "./board.ts";
import { startingTile } from "./deploy.ts";
import { createFighter } from "./fighter.ts";
import { bannerProfile, squadProfile } from "./profile.ts";
import { settle } from "./round.ts";
import type { BattleSetup } from "./setup.ts";
import type { BattleState } from "./state.ts";
import { markWhatIsDue } from "./waves/marking.ts";

/** The squads around their banner, before any wave is drawn. */
export function emptyField(setup: BattleSetup, board: Board, random: Random): BattleState {
  const squads = setup.squads.map((squad, index) => {
    const profile = squadProfile(setup.army, squad, squad.experience);
    const fighter = createFighter(index + 1, profile, startingTile(board, index));
    fighter.health = Math.min(squad.health, profile.maxHealth);
    fighter.experience = squad.experience;
    return fighter;
  });
  return {
    setup,
    board,
    random,
    round: 0,
    inCamp: false,
    outcome: undefined,
    banner: createFighter(0, bannerProfile(setup), board.banner),
    squads,
    mobs: [],
    marks: [],
    waiting: [],
    stages: setup.waves.map(() => "unseen"),
    waveRound: 0,
    mana: setup.mana,
    hasCast: false,
    loot: NO_RESOURCES,
    bannerUntouched: true,
    nextId: squads.length + 1,
  };
}

export function startBattle(setup: BattleSetup, seed: number): BattleState {
  const random = createRandom(seed);
  const { generator, biome } = pick(random, setup.sites);
  const state = emptyField(setup, createBoard(generateBattleMap(generator, biome, random)), random);
  if (settle(state, undefined)) markWhatIsDue(state, undefined);
  return state;
}
