import { tileOf } from "../../../battle/board.ts";
import { type Changes, NO_CHANGES } from "../../../battle/changes.ts";
import { isReady } from "../../../battle/combat/orders.ts";
import type { Side } from "../../../battle/events.ts";
import { type Duty, type Fighter, isMob, isStanding, type Status } from "../../../battle/fighter.ts";
import type { Forecast, Losses, Threat } from "../../../battle/forecast.ts";
import { isCreep } from "../../../battle/ground.ts";
import { isExitOpen } from "../../../battle/objectives/escape.ts";
import { wagonRoute } from "../../../battle/objectives/escort.ts";
import { objectiveOf } from "../../../battle/objectives/rule.ts";
import { type BattleState, fightersOf, hasBanner } from "../../../battle/state.ts";
import { manhattan, type Point } from "../../../core/grid.ts";
import { bestBy } from "../../../core/order.ts";

/** A fighter as it is drawn. Animations change these in place. */
export interface Piece {
  readonly id: number;
  readonly side: Side;
  /** A `mob_id`, a squad's role, "banner", "keep" or "wagon". */
  readonly kind: string;
  readonly duty?: Duty;
  /** Of a mob that changes at half health. */
  phase: "first" | "second" | undefined;
  /** In tiles, and between them while it moves. */
  at: Point;
  gaze: Point;
  health: number;
  maxHealth: number;
  statuses: readonly Status[];
  spent: boolean;
  /** How far a blow or a lunge has thrown the figure from its place, in tiles. */
  sway: Point;
  lift: number;
  scale: number;
  /** Above 0 it crouches, and below 0 it stretches. */
  squash: number;
  tilt: number;
  opacity: number;
  flash: number;
}

export interface MarkedTile {
  readonly at: Point;
  readonly kind: string;
  readonly wave: number;
  readonly rising: boolean;
  readonly duty?: Duty;
}

export interface WayOut {
  readonly tiles: readonly Point[];
  /** The round in which it opens, while it is shut. */
  readonly opens: number | undefined;
  /** The wagon's, from where it stands. */
  readonly route: readonly Point[];
}

export interface Scene {
  pieces: Piece[];
  marks: readonly MarkedTile[];
  /** How far the creep has grown on each tile, from 0 to 1. */
  creep: number[];
  hatched: readonly Point[];
  blasts: Changes["blasts"];
  pits: readonly Point[];
  captives: readonly Point[];
  chests: readonly Point[];
  readonly wayOut: WayOut;
  threats: readonly Threat[];
  losses: Losses;
  /** All else that the end of the round brings. */
  coming: Changes;
}

const STILL: Point = [0, 0];

/** How a piece stands while nothing moves it. */
export const AT_REST = { sway: STILL, lift: 0, scale: 1, squash: 0, tilt: 0, opacity: 1, flash: 0 };

export function creepAmounts(state: BattleState): number[] {
  return state.board.tiles.map((tile) => (isCreep(state, tile) ? 1 : 0));
}

/** Whom a fighter faces while it has nothing to aim at. */
export function nearestFoe(state: BattleState, side: Side, from: Point): Point {
  const foes = side === "mob" ? state.squads.filter(isStanding) : [...state.mobs, ...state.marks];
  return bestBy(foes, ({ tile }) => -manhattan(tile.point, from))?.tile.point ?? from;
}

function pieceOf(state: BattleState, { threats }: Forecast, fighter: Fighter): Piece {
  const { id, health, statuses, profile, tile, duty, inSecondPhase } = fighter;
  const { side, kind, maxHealth, hasSecondPhase } = profile;
  const aim = isMob(fighter) ? threats.find(({ mob }) => mob === fighter)?.at : undefined;
  return {
    ...AT_REST,
    ...{ id, side, kind, duty, health, maxHealth, statuses },
    phase: inSecondPhase ? "second" : hasSecondPhase ? "first" : undefined,
    at: tile.point,
    gaze: aim ?? nearestFoe(state, side, tile.point),
    spent: side === "squad" && !state.outcome && !isReady(state, fighter),
  };
}

export function sceneOf(state: BattleState, forecast: Forecast): Scene {
  const pointOf = (index: number) => tileOf(state.board, index).point;
  const { id, exitRound } = objectiveOf(state.setup);
  const isShown = (fighter: Fighter) => (fighter === state.banner ? hasBanner(state) : isStanding(fighter));
  return {
    pieces: fightersOf(state)
      .filter(isShown)
      .map((fighter) => pieceOf(state, forecast, fighter)),
    marks: state.marks.map(({ tile, ...mark }) => ({ ...mark, at: tile.point })),
    creep: creepAmounts(state),
    hatched: state.outcome ? [] : state.hatched.map(({ tile }) => pointOf(tile)),
    blasts: state.blasts.map(({ tile, amount }) => ({ at: pointOf(tile), amount })),
    pits: state.dugPits.map(pointOf),
    captives: state.captives.map(pointOf),
    chests: state.chests.map(pointOf),
    wayOut: {
      tiles: state.exits.map(pointOf),
      opens: id === "escape" && !isExitOpen(state) ? exitRound : undefined,
      route: id === "escort" ? [state.banner.tile, ...wagonRoute(state)].map(({ point }) => point) : [],
    },
    threats: forecast.threats,
    losses: forecast.losses,
    coming: forecast.changes,
  };
}

/** The scene that a step's animation starts from. It keeps the warnings on the ground, and foretells no more. */
export function openingScene(state: BattleState, forecast: Forecast): Scene {
  const scene = sceneOf(state, forecast);
  const hatched = [...new Set([...scene.hatched, ...scene.coming.spread])];
  return { ...scene, hatched, losses: new Map(), coming: NO_CHANGES };
}
