import * as z from "zod";
import { resourcesSchema } from "../army/resources.ts";
import type { Random } from "../core/random.ts";
import { outcomeSchema } from "../core/rules.ts";
import { type Board, NOWHERE, type Tile } from "./board.ts";
import { copyFighter, countSchema, dutySchema, type Fighter, isMob, upgradeSchema } from "./fighter.ts";
import type { Roster } from "./roster.ts";
import type { BattleSetup } from "./setup.ts";

/** A mob that has been drawn and is not on the board yet. */
export const arrivalSchema = z.object({ kind: z.string(), wave: countSchema, duty: dutySchema.optional() });

export type Arrival = Readonly<z.infer<typeof arrivalSchema>>;

/** Where a mob arrives next round. A rising mark is the remains of one that was killed. */
export const markFieldsSchema = arrivalSchema.extend({ rising: z.boolean() });

export interface Mark extends Readonly<z.infer<typeof markFieldsSchema>> {
  readonly tile: Tile;
}

const wareSchema = z.object({ squad: countSchema, upgrade: upgradeSchema, sold: z.boolean() });

export type Ware = Readonly<z.infer<typeof wareSchema>>;

/** Tiles by their index. */
const tilesSchema = z.array(countSchema).readonly().default([]);

/**
 * How the battle stands. A field written here starts at its default, is saved and restored, and the compiler asks
 * for it in `stateFrom`.
 */
export const battleFieldsSchema = z.object({
  /** Round 0 is for taking up positions, while the first wave is marked. */
  round: countSchema.default(0),
  inCamp: z.boolean().default(false),
  wares: z.array(wareSchema).readonly().default([]),
  outcome: outcomeSchema.optional(),
  /** The surplus that found no free spawn tile. */
  waiting: z.array(arrivalSchema).readonly().default([]),
  stages: z.array(z.enum(["unseen", "marked", "started", "completed"])).readonly(),
  /** The round in which the latest wave arrived. */
  waveRound: countSchema.default(0),
  mana: countSchema,
  hasCast: z.boolean().default(false),
  loot: resourcesSchema.prefault({}),
  bannerUntouched: z.boolean().default(true),
  nextId: countSchema,

  /** For each tile, the id of the mob whose creep it is, or `CLEAN` or `WILD`. Empty until there is any. */
  creep: z.array(z.int()).readonly().default([]),
  /** What the creep takes when this round ends. */
  hatched: z
    .array(z.object({ tile: countSchema, by: countSchema }))
    .readonly()
    .default([]),
  /** These go off when the round ends. */
  blasts: z
    .array(z.object({ tile: countSchema, by: countSchema, amount: countSchema }))
    .readonly()
    .default([]),
  dugPits: tilesSchema,

  exits: tilesSchema,
  /** Those who still wait. */
  captives: tilesSchema,
  freed: countSchema.default(0),
  /** Where the leader arrives. */
  leaderPosts: tilesSchema,
  chests: tilesSchema,
  /** The id of the optional goal, and how often its deed has been done. */
  goal: z.string().optional(),
  deeds: countSchema.default(0),
});

/** Waves are drawn only as they are marked, so `random` is all that a player cannot see. */
export interface BattleState extends z.infer<typeof battleFieldsSchema> {
  readonly setup: BattleSetup;
  readonly roster: Roster;
  readonly board: Board;
  random: Random;
  readonly banner: Fighter;
  /** In the setup's order. A downed squad stays here, at 0 health. */
  readonly squads: readonly Fighter[];
  /** The living, in spawn order. */
  mobs: readonly Fighter[];
  marks: readonly Mark[];
}

/**
 * Every state is built here, and shares with `state` all that is not given. Spreading would give states different
 * shapes, which slows every rule.
 */
export function stateFrom(
  state: BattleState,
  random = state.random,
  banner = state.banner,
  squads = state.squads,
  mobs = state.mobs,
): BattleState {
  return {
    setup: state.setup,
    roster: state.roster,
    board: state.board,
    random,
    banner,
    squads,
    mobs,
    marks: state.marks,
    round: state.round,
    inCamp: state.inCamp,
    wares: state.wares,
    outcome: state.outcome,
    waiting: state.waiting,
    stages: state.stages,
    waveRound: state.waveRound,
    mana: state.mana,
    hasCast: state.hasCast,
    loot: state.loot,
    bannerUntouched: state.bannerUntouched,
    nextId: state.nextId,
    creep: state.creep,
    hatched: state.hatched,
    blasts: state.blasts,
    dugPits: state.dugPits,
    exits: state.exits,
    captives: state.captives,
    freed: state.freed,
    leaderPosts: state.leaderPosts,
    chests: state.chests,
    goal: state.goal,
    deeds: state.deeds,
  } satisfies Record<keyof BattleState, unknown>;
}

/** Lists are replaced, never changed, so only the fighters and the generator need copying. */
export function cloneBattle(state: BattleState): BattleState {
  const { random, banner, squads, mobs } = state;
  return stateFrom(
    state,
    random.clone(),
    copyFighter(banner),
    squads.map(copyFighter),
    mobs.map(copyFighter),
  );
}

/** Downed squads too. */
export function fightersOf(state: BattleState): Fighter[] {
  const fighters = [state.banner, ...state.squads];
  for (const mob of state.mobs) fighters.push(mob);
  return fighters;
}

/** The fighter's side, with itself and any downed squads. */
export function friendsOf(state: BattleState, fighter: Fighter): readonly Fighter[] {
  return isMob(fighter) ? state.mobs : [state.banner, ...state.squads];
}

export function foesOf(state: BattleState, fighter: Fighter): readonly Fighter[] {
  return isMob(fighter) ? [state.banner, ...state.squads] : state.mobs;
}

export function fighterAt(state: BattleState, tile: Tile | undefined): Fighter | undefined {
  if (state.banner.tile === tile) return state.banner;
  for (const squad of state.squads) if (squad.tile === tile && squad.health > 0) return squad;
  for (const mob of state.mobs) if (mob.tile === tile) return mob;
  return undefined;
}

/** Nothing for a downed squad or a dead mob. */
export function fighterWithId(state: BattleState, id: number): Fighter | undefined {
  if (id === state.banner.id) return state.banner;
  for (const squad of state.squads) if (squad.id === id) return squad.health > 0 ? squad : undefined;
  for (const mob of state.mobs) if (mob.id === id) return mob;
  return undefined;
}

/** Squads that attack bring no banner to guard. It still casts their spells, from off the board. */
export function hasBanner({ banner }: BattleState): boolean {
  return banner.tile !== NOWHERE;
}
