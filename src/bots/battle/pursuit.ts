import { type Board, distance, stepsFrom, stepsTo, type Tile, tileOf } from "../../battle/board.ts";
import { type Fighter, isNest, isStanding } from "../../battle/fighter.ts";
import type { ObjectiveId } from "../../battle/files/objectives.ts";
import { goalProgress } from "../../battle/goals.ts";
import { willBeCreep } from "../../battle/ground.ts";
import { ESCORT_RANGE } from "../../battle/objectives/escort.ts";
import { objectiveRule } from "../../battle/objectives/registry.ts";
import { objectiveOf } from "../../battle/objectives/rule.ts";
import { roundLimit } from "../../battle/round.ts";
import { type BattleState, fighterAt } from "../../battle/state.ts";
import { bestBy } from "../../core/order.ts";
import type { Temper } from "./temper.ts";
import { WEIGHTS } from "./weights.ts";

/** Where a squad is wanted. */
export interface Post {
  /** How far a tile is from there. */
  steps(tile: Tile): number;
  /** What each of those steps costs. */
  readonly pull: number;
}

/** How the bot goes after an objective. */
interface Pursuit {
  /** What has been done for it so far. */
  worth(state: BattleState): number;
  post(state: BattleState, squad: Fighter): Post | undefined;
}

const WALKS = new WeakMap<Tile, (tile: Tile) => number>();

function stepsBetween({ tiles }: Board, place: Tile, tile: Tile): number {
  let walk = WALKS.get(place);
  if (!walk) {
    walk = stepsFrom(tiles, [place]);
    WALKS.set(place, walk);
  }
  return Math.min(walk(tile), tiles.length);
}

/** Within `slack` steps of the nearest of `places`. */
function postNear(board: Board, places: readonly Tile[], pull: number, slack = 0): Post | undefined {
  if (places.length === 0) return undefined;
  const steps = (tile: Tile) => {
    let fewest = board.tiles.length;
    for (const place of places) fewest = Math.min(fewest, stepsBetween(board, place, tile));
    return Math.max(0, fewest - slack);
  };
  return { steps, pull };
}

const placesOf = (state: BattleState) => objectiveRule(state.setup).places(state);
const doneOf = (state: BattleState) => objectiveRule(state.setup).progress(state).done;

function withinRange(state: BattleState, { profile }: Fighter): Post | undefined {
  return postNear(state.board, placesOf(state), WEIGHTS.stepFromTarget, profile.figures.max_range.usual);
}

/** The nearest pair of a squad and a captive is matched first, so that no two squads go for the same one. */
function captiveFor(state: BattleState, squad: Fighter): Tile[] {
  const captives = placesOf(state);
  let pairs = state.squads.filter(isStanding).flatMap((rescuer) =>
    captives.map((captive) => {
      const steps = stepsBetween(state.board, captive, rescuer.tile);
      const left = rescuer.moved || rescuer.attacked ? 0 : rescuer.profile.figures.movement.usual;
      const tooLate = steps > left && willBeCreep(state, captive);
      return { rescuer, captive, steps: steps + (tooLate ? state.board.tiles.length : 0) };
    }),
  );
  for (;;) {
    const nearest = bestBy(pairs, ({ steps }) => -steps);
    if (!nearest) return captives;
    if (nearest.rescuer === squad) return [nearest.captive];
    pairs = pairs.filter(
      ({ rescuer, captive }) => rescuer !== nearest.rescuer && captive !== nearest.captive,
    );
  }
}

/** The exits that are free, less one for each squad farther back, so that those in front make room. */
function exitsFor(state: BattleState, squad: Fighter): Tile[] {
  const { board, squads } = state;
  const exits = placesOf(state);
  const lag = ({ tile }: Fighter) => stepsTo(board, state.exits)(tile);
  const behind = squads.filter((other) => isStanding(other) && lag(other) > lag(squad));
  let free = exits.filter((tile) => (fighterAt(state, tile) ?? squad) === squad);
  for (const { tile } of behind) {
    const nearest = bestBy(free, (exit) => -stepsBetween(board, exit, tile));
    if (free.length > 1) free = free.filter((exit) => exit !== nearest);
  }
  return free.length > 0 ? free : exits;
}

const PURSUITS: Record<ObjectiveId, Pursuit> = {
  hold: { worth: () => 0, post: () => undefined },
  nests: {
    worth({ mobs }) {
      let left = 0;
      for (const mob of mobs) if (isNest(mob)) left += 1 + (2 * mob.health) / mob.profile.maxHealth;
      return -WEIGHTS.nestToBurn * left;
    },
    post: withinRange,
  },
  leader: { worth: (state) => WEIGHTS.leaderHealth * doneOf(state), post: withinRange },
  rescue: {
    worth: ({ freed, captives }) =>
      WEIGHTS.captiveFreed * freed + WEIGHTS.captiveAlive * (freed + captives.length),
    post: (state, squad) => postNear(state.board, captiveFor(state, squad), WEIGHTS.stepFromCaptive),
  },
  escort: {
    worth: (state) => WEIGHTS.wagonStep * doneOf(state),
    post: ({ banner }) => ({
      steps: (tile) => Math.max(0, distance(tile, banner.tile) - ESCORT_RANGE),
      pull: WEIGHTS.stepFromWagon,
    }),
  },
  escape: {
    worth: () => 0,
    post(state, squad) {
      const early = Math.max(0, objectiveOf(state.setup).exitRound - state.round);
      return postNear(state.board, exitsFor(state, squad), WEIGHTS.stepFromExit, early);
    },
  },
};

/** This one included. A siege always has plenty. */
export function roundsLeft(state: BattleState): number {
  return Math.max(1, (roundLimit(state) ?? Number.POSITIVE_INFINITY) - state.round + 1);
}

/** Multiplies all that the objective is worth, as the rounds run out. */
export function hasteOf(left: number): number {
  return 1 + WEIGHTS.haste / (left * left);
}

export function worthOfObjective(state: BattleState): number {
  return PURSUITS[objectiveOf(state.setup).id].worth(state);
}

/** Multiplies what creep costs. It only hurts a squad, but it is the end of a captive. */
export function dreadOfCreep({ captives }: BattleState): number {
  return captives.length > 0 ? WEIGHTS.creepNearCaptives : 1;
}

/** From 0 to 1. A goal that allows a few deeds is less safe with each. */
export function shareOfGoal(state: BattleState): number {
  const progress = goalProgress(state);
  if (!progress) return 0;
  const { goal, deeds } = progress;
  if (goal.atMost) return deeds > goal.count ? 0 : 1 - deeds / (2 * goal.count + 1);
  return deeds >= goal.count ? 1 : (0.7 * deeds) / goal.count;
}

/** The share of the goal's worth that each step towards a chest has. */
const STEP_FROM_CHEST = 0.1;

export function postOf(state: BattleState, squad: Fighter, temper: Temper): Post | undefined {
  const { board, chests, squads } = state;
  if (temper.goal > 0 && chests[0] !== undefined) {
    const chest = tileOf(board, chests[0]);
    const opener = bestBy(squads.filter(isStanding), ({ tile }) => -stepsBetween(board, chest, tile));
    if (opener === squad) return postNear(board, [chest], STEP_FROM_CHEST * temper.goal);
  }
  const post = PURSUITS[objectiveOf(state.setup).id].post(state, squad);
  if (!post) return undefined;
  const onTheWay = post.steps(squad.tile) / Math.max(1, squad.profile.figures.movement.usual);
  return { steps: post.steps, pull: post.pull * hasteOf(Math.max(1, roundsLeft(state) - onTheWay)) };
}
