import * as z from "zod";
import { resourcesSchema } from "../army/resources.ts";
import { ORTHOGONAL, type Point, pointSchema, samePoint } from "../core/grid.ts";
import type { Json } from "../core/json.ts";
import { randomSchema } from "../core/random.ts";
import { required } from "../core/required.ts";
import { battleMapSchema } from "../maps/battle-map.ts";
import { type Board, createBoard, type Tile, tileAt } from "./board.ts";
import { mobOf } from "./content.ts";
import { createFighter, type Fighter, isStanding } from "./fighter.ts";
import { bannerProfile, squadProfile } from "./profile.ts";
import type { BattleSetup } from "./setup.ts";
import { emptyField } from "./start.ts";
import { type BattleState, WAVE_STAGES } from "./state.ts";
import { createMob } from "./waves/spawning.ts";

const count = z.int().min(0);

const intentSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("strike"),
    direction: pointSchema.refine((direction) => ORTHOGONAL.some((step) => samePoint(step, direction))),
  }),
  z.object({ type: z.enum(["shoot", "heal"]), target: count }),
]);

const arrivalSchema = z.object({ kind: z.string(), wave: count });

const savedSchema = z.object({
  map: battleMapSchema,
  random: randomSchema,
  round: count,
  inCamp: z.boolean(),
  outcome: z.object({ won: z.boolean(), reason: z.string() }).optional(),
  banner: z.object({ health: count, warded: z.boolean() }),
  squads: z.array(
    z.object({
      at: pointSchema,
      health: count,
      experience: count,
      warded: z.boolean(),
      moved: z.boolean(),
      attacked: z.boolean(),
      weakened: z.number().min(0).max(1),
    }),
  ),
  mobs: z.array(
    arrivalSchema.extend({
      id: count,
      at: pointSchema,
      health: z.int().min(1),
      intent: intentSchema.optional(),
      loot: resourcesSchema,
      risen: z.boolean(),
      justHealed: z.boolean(),
    }),
  ),
  marks: z.array(arrivalSchema.extend({ at: pointSchema, rising: z.boolean() })),
  waiting: z.array(arrivalSchema),
  stages: z.array(z.enum(WAVE_STAGES)),
  waveRound: count,
  mana: count,
  hasCast: z.boolean(),
  loot: resourcesSchema,
  bannerUntouched: z.boolean(),
  nextId: count,
});

export function serializeBattle(state: BattleState): Json {
  const { setup: _setup, board, random, outcome, banner, squads, mobs, marks, waiting, ...plain } = state;
  return {
    ...plain,
    map: battleMapSchema.encode(board.map),
    random: random.getState(),
    ...(outcome && { outcome: { ...outcome } }),
    banner: { health: banner.health, warded: banner.warded },
    squads: squads.map(({ tile, health, experience, warded, moved, attacked, weakened }) => {
      return { at: tile.point, health, experience, warded, moved, attacked, weakened };
    }),
    mobs: mobs.map(({ id, profile: { kind }, wave, tile, health, intent, loot, risen, justHealed }) => {
      return { id, kind, wave, at: tile.point, health, ...(intent && { intent }), loot, risen, justHealed };
    }),
    marks: marks.map(({ kind, wave, tile, rising }) => ({ kind, wave, at: tile.point, rising })),
    waiting: waiting.map(({ kind, wave }) => ({ kind, wave })),
  };
}

function check(holds: boolean, fault: string): void {
  if (!holds) throw new Error(`This is not a saved battle: ${fault}.`);
}

function reachableTile(board: Board, at: Point): Tile {
  const tile = required(tileAt(board, ...at), `tile ${at}`);
  check(Number.isFinite(tile.stepsToBanner), `nobody can get to ${at}`);
  return tile;
}

function checkConsistent(state: BattleState): void {
  const { setup, stages, mobs } = state;
  const fighters = [state.banner, ...state.squads, ...mobs];
  const standing = fighters.filter(isStanding);
  const distinct = (values: readonly unknown[]) => new Set(values).size === values.length;
  const healthy = ({ health, profile }: Fighter) => health <= profile.maxHealth;
  check(stages.length === setup.waves.length, "it has other waves");
  check(state.squads.length === setup.squads.length, "it has other squads");
  check(fighters.every(healthy), "someone has too much health");
  check(distinct(standing.map(({ tile }) => tile)), "two stand on one tile");
  check(distinct(fighters.map(({ id }) => id)), "two share an id");
  check(Math.max(...fighters.map(({ id }) => id)) < state.nextId, "an id is not given out yet");
  check(!state.inCamp || (setup.siege && mobs.length === 0), "it cannot be in camp");
  for (const { kind } of [...state.marks, ...state.waiting]) mobOf(setup.content, kind);
  for (const { wave } of [...mobs, ...state.marks, ...state.waiting]) {
    check(stages[wave] === "marked" || stages[wave] === "started", "a mob belongs to no open wave");
  }
}

export function restoreBattle(json: unknown, setup: BattleSetup): BattleState {
  const { map, banner, squads, mobs, marks, ...plain } = savedSchema.parse(json);
  const board = createBoard(map);
  const state: BattleState = {
    ...emptyField(setup, board, plain.random),
    ...plain,
    banner: Object.assign(createFighter(0, bannerProfile(setup), board.banner), banner),
    squads: squads.map(({ at, ...squad }, index) => {
      const profile = squadProfile(setup.army, required(setup.squads[index], "squad"), squad.experience);
      return Object.assign(createFighter(index + 1, profile, reachableTile(board, at)), squad);
    }),
    mobs: mobs.map(({ id, kind, wave, at, ...mob }) =>
      Object.assign(createMob({ setup }, id, { kind, wave }, reachableTile(board, at)), mob),
    ),
    marks: marks.map(({ at, ...mark }) => ({ ...mark, tile: reachableTile(board, at) })),
  };
  checkConsistent(state);
  return state;
}
