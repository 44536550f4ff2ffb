import type { Aim, Effect } from "../../army/traits.ts";
import { EIGHT_WAYS, ORTHOGONAL, type Point } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import { type Board, directionTo, distance, NOWHERE, type Tile, tileBeside } from "../board.ts";
import { areFriends, type Fighter, isMob, isNest, isStanding } from "../fighter.ts";
import { type BattleState, fighterAt } from "../state.ts";
import type { Occasion } from "./reactions.ts";

/** The squads or the mobs that stand. Neither the banner nor a nest is ever picked from among them. */
function troopsOf(state: BattleState, mobs: boolean): Fighter[] {
  return mobs ? state.mobs.filter((mob) => !isNest(mob)) : state.squads.filter(isStanding);
}

function lineFrom(board: Board, from: Tile, direction: Point): Tile[] {
  const next = tileBeside(board, from, direction);
  return next && next.ground !== "wall" ? [next, ...lineFrom(board, next, direction)] : [];
}

const tilesOf = (fighters: readonly (Fighter | undefined)[]) =>
  fighters.filter((fighter) => fighter !== undefined).map(({ tile }) => tile);
const foes = (state: BattleState, holder: Fighter) => troopsOf(state, !isMob(holder));
const friends = (state: BattleState, holder: Fighter) =>
  troopsOf(state, isMob(holder)).filter((friend) => friend !== holder);
const frailty = ({ health, profile }: Fighter) => -health / profile.maxHealth;

const AIMS: Record<Aim, (state: BattleState, occasion: Occasion) => readonly Tile[]> = {
  self: (_state, { holder }) => [holder.tile],
  other: (_state, { other, area }) => area ?? tilesOf([other]),
  beside_self: (_state, { holder }) => holder.tile.exits,
  beside_other: (_state, { other }) => other?.tile.exits ?? [],
  behind_other({ board }, { holder, other, direction }) {
    if (!other || other.tile === holder.tile) return [];
    return lineFrom(board, other.tile, direction ?? directionTo(holder.tile, other.tile)).slice(0, 1);
  },
  around_self: ({ board }, { holder }) =>
    EIGHT_WAYS.map((step) => tileBeside(board, holder.tile, step)).filter((tile) => tile !== undefined),
  lines_of_self: ({ board }, { holder }) => ORTHOGONAL.flatMap((step) => lineFrom(board, holder.tile, step)),
  foes: (state, { holder }) => tilesOf(foes(state, holder)),
  friends: (state, { holder }) => tilesOf(friends(state, holder)),
  weakest_foe: (state, { holder }) => tilesOf([bestBy(foes(state, holder), ({ health }) => -health)]),
  weakest_friend: (state, { holder }) => tilesOf([bestBy(friends(state, holder), frailty)]),
  farthest_foe: (state, { holder }) =>
    tilesOf([bestBy(foes(state, holder), ({ tile }) => distance(tile, holder.tile))]),
};

/** The open tiles that an effect is aimed at. */
export function aimedTiles(state: BattleState, { to }: Effect, occasion: Occasion): Tile[] {
  return AIMS[to](state, occasion).filter(
    ({ open, stepsToBanner }) => open && Number.isFinite(stepsToBanner),
  );
}

/** The holder and the other count even if they have just fallen. */
export function aimedFighters(state: BattleState, { to, only }: Effect, occasion: Occasion): Fighter[] {
  const { holder, other } = occasion;
  const isAimedAt = (fighter: Fighter | undefined): fighter is Fighter =>
    fighter !== undefined &&
    fighter.tile !== NOWHERE &&
    (!only || areFriends(holder, fighter) === (only === "friends"));
  if (to === "self" || to === "other") {
    const one = to === "self" ? holder : other;
    return isAimedAt(one) ? [one] : [];
  }
  return AIMS[to](state, occasion)
    .map((tile) => fighterAt(state, tile))
    .filter(isAimedAt);
}
