import { isReady } from "../../../battle/combat/orders.ts";
import type { Side } from "../../../battle/events.ts";
import type { Status } from "../../../battle/fighter.ts";
import { type Fighter, isMob, isStanding } from "../../../battle/fighter.ts";
import type { Forecast, Losses, Threat } from "../../../battle/forecast.ts";
import { type BattleState, fightersOf } from "../../../battle/state.ts";
import { manhattan, type Point } from "../../../core/grid.ts";
import { bestBy } from "../../../core/order.ts";

/** A fighter as it is drawn. Animations change these in place. */
export interface Piece {
  readonly id: number;
  readonly side: Side;
  /** A `mob_id`, a squad's role, "banner" or "keep". */
  readonly kind: string;
  /** In tiles, and between them while it moves. */
  at: Point;
  gaze: Point;
  health: number;
  maxHealth: number;
  statuses: readonly Status[];
  spent: boolean;
  lift: number;
  scale: number;
  tilt: number;
  opacity: number;
  flash: number;
}

export interface MarkedTile {
  readonly at: Point;
  readonly kind: string;
  readonly wave: number;
  readonly rising: boolean;
}

export interface Scene {
  pieces: Piece[];
  marks: readonly MarkedTile[];
  threats: readonly Threat[];
  losses: Losses;
}

/** How a piece stands while nothing moves it. */
export const AT_REST = { lift: 0, scale: 1, tilt: 0, opacity: 1, flash: 0 };

function gazeOf(state: BattleState, { threats }: Forecast, fighter: Fighter): Point {
  const { point } = fighter.tile;
  if (isMob(fighter)) return threats.find(({ mob }) => mob === fighter)?.at ?? state.banner.tile.point;
  const foes = [...state.mobs, ...state.marks].map(({ tile }) => tile.point);
  return bestBy(foes, (foe) => -manhattan(foe, point)) ?? point;
}

export function sceneOf(state: BattleState, forecast: Forecast): Scene {
  const fighters = fightersOf(state).filter((fighter) => fighter === state.banner || isStanding(fighter));
  return {
    pieces: fighters.map((fighter) => {
      const { id, health, statuses, profile, tile } = fighter;
      const { side, kind, maxHealth } = profile;
      const spent = side === "squad" && !state.outcome && !isReady(state, fighter);
      const place = { at: tile.point, gaze: gazeOf(state, forecast, fighter) };
      return { ...AT_REST, ...place, id, side, kind, health, maxHealth, statuses, spent };
    }),
    marks: state.marks.map(({ tile, kind, wave, rising }) => ({ at: tile.point, kind, wave, rising })),
    threats: forecast.threats,
    losses: forecast.losses,
  };
}
