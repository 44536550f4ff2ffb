import * as z from "zod";
import { type Point, pointSchema } from "../core/grid.ts";
import type { Json } from "../core/json.ts";
import { randomSchema } from "../core/random.ts";
import { required } from "../core/required.ts";
import { battleMapSchema } from "../maps/battle-map.ts";
import { type Board, createBoard, type Tile, tileAt } from "./board.ts";
import { mobOf } from "./content.ts";
import {
  belongsToWave,
  countSchema,
  createFighter,
  type Fighter,
  fighterFieldsSchema,
  isStanding,
} from "./fighter.ts";
import type { BattleSetup } from "./setup.ts";
import { emptyField } from "./start.ts";
import { type BattleState, battleFieldsSchema, fightersOf, markFieldsSchema, stateFrom } from "./state.ts";

// A save holds every plain field as it is. Only what points into the board or the roster is written another way.

const savedSchema = battleFieldsSchema.extend({
  map: battleMapSchema,
  random: randomSchema,
  /** Only a wagon says where it is. */
  banner: fighterFieldsSchema.extend({ at: pointSchema.optional() }),
  squads: z.array(fighterFieldsSchema.extend({ at: pointSchema })),
  mobs: z.array(
    fighterFieldsSchema.extend({
      id: countSchema,
      kind: z.string(),
      at: pointSchema,
      health: z.int().min(1),
    }),
  ),
  marks: z.array(markFieldsSchema.extend({ at: pointSchema })),
});

function fieldsOf({ id: _id, profile: _profile, tile: _tile, intent, ...fields }: Fighter) {
  return { ...fields, ...(intent && { intent }) };
}

export function serializeBattle(state: BattleState): Json {
  const {
    setup: _setup,
    roster: _roster,
    board,
    random,
    outcome,
    goal,
    banner,
    squads,
    mobs,
    marks,
    ...fields
  } = state;
  return {
    ...fields,
    ...(outcome && { outcome }),
    ...(goal !== undefined && { goal }),
    map: battleMapSchema.encode(board.map),
    random: random.getState(),
    banner: { ...fieldsOf(banner), ...(banner.profile.kind === "wagon" && { at: banner.tile.point }) },
    squads: squads.map((squad) => ({ at: squad.tile.point, ...fieldsOf(squad) })),
    mobs: mobs.map((mob) => ({ id: mob.id, kind: mob.profile.kind, at: mob.tile.point, ...fieldsOf(mob) })),
    marks: marks.map(({ tile, ...mark }) => ({ at: tile.point, ...mark })),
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
  const fighters = fightersOf(state);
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
  const { creep, hatched, blasts, dugPits, exits, captives, leaderPosts, chests, board } = state;
  const lying = [...hatched, ...blasts]
    .map(({ tile }) => tile)
    .concat(dugPits, exits, captives, leaderPosts, chests);
  check(
    lying.every((index) => board.tiles[index]?.open),
    "something lies off the floor",
  );
  check(creep.length === 0 || creep.length === board.tiles.length, "its creep is of another board");
  for (const { wave } of [...mobs, ...state.marks, ...state.waiting].filter(belongsToWave)) {
    check(stages[wave] === "marked" || stages[wave] === "started", "a mob belongs to no open wave");
  }
}

export function restoreBattle(json: unknown, setup: BattleSetup): BattleState {
  const {
    map,
    banner: { at: wagonAt, ...banner },
    squads,
    mobs,
    marks,
    ...fields
  } = savedSchema.parse(json);
  const board = createBoard(map);
  const empty = emptyField(setup, board, fields.random);
  const { roster } = empty;
  const state = stateFrom({
    ...empty,
    ...fields,
    banner: createFighter(
      0,
      roster.banner,
      wagonAt ? reachableTile(board, wagonAt) : empty.banner.tile,
      banner,
    ),
    squads: squads.map(({ at, ...squad }, index) =>
      createFighter(
        index + 1,
        roster.squad(index, squad.experience, squad.upgrades),
        reachableTile(board, at),
        squad,
      ),
    ),
    mobs: mobs.map(({ id, kind, at, ...mob }) =>
      createFighter(
        id,
        roster.mob({ kind, wave: mob.wave, duty: mob.duty }, mob.inSecondPhase),
        reachableTile(board, at),
        mob,
      ),
    ),
    marks: marks.map(({ at, ...mark }) => ({ ...mark, tile: reachableTile(board, at) })),
  });
  checkConsistent(state);
  return state;
}
