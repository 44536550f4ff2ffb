import type { Emit } from "../core/rules.ts";
import { type Tile, tileOf } from "./board.ts";
import type { BattleEvent } from "./events.ts";
import { type Fighter, isNest } from "./fighter.ts";
import { type BattleState, fighterAt } from "./state.ts";

// What lies on the board and changes during a battle.

export const CLEAN = 0;
/** Creep that no mob owns. It does not spread, and no kill washes it. */
export const WILD = -1;

export function isCreep({ creep }: BattleState, { index }: Tile): boolean {
  return index >= 0 && index < creep.length && creep[index] !== CLEAN;
}

/** Whether creep is there once the round has ended, as things stand. */
export function willBeCreep(state: BattleState, tile: Tile): boolean {
  return isCreep(state, tile) || state.hatched.some((hatch) => hatch.tile === tile.index);
}

/** A dug pit can be stepped over, so digging never cuts anyone off. */
export function isDug({ dugPits }: BattleState, { index }: Tile): boolean {
  return dugPits.length > 0 && dugPits.includes(index);
}

export function isPit(state: BattleState, tile: Tile): boolean {
  return tile.ground === "pit" || isDug(state, tile);
}

/** Whether someone could be put there. */
export function isVacant(state: BattleState, tile: Tile): boolean {
  return tile.open && !isDug(state, tile) && !fighterAt(state, tile);
}

export function isUnclaimed(state: BattleState, tile: Tile): boolean {
  return isVacant(state, tile) && !state.marks.some((mark) => mark.tile === tile);
}

export function layCreep(state: BattleState, taken: BattleState["hatched"], emit?: Emit<BattleEvent>): void {
  const fresh = taken.filter(({ tile }) => !state.creep[tile]);
  if (fresh.length === 0) return;
  const creep = state.creep.length > 0 ? state.creep.slice() : state.board.tiles.map(() => CLEAN);
  for (const { tile, by } of fresh) creep[tile] = by;
  state.creep = creep;
  emit?.({ type: "creep_spread", tiles: fresh.map(({ tile }) => tileOf(state.board, tile).point) });
}

export function cleanseTiles(state: BattleState, tiles: readonly Tile[], emit?: Emit<BattleEvent>): void {
  const stained = tiles.filter((tile) => isCreep(state, tile));
  if (stained.length === 0) return;
  const creep = state.creep.slice();
  for (const { index } of stained) creep[index] = CLEAN;
  state.creep = creep;
  emit?.({ type: "creep_cleansed", tiles: stained.map(({ point }) => point) });
}

/** Also a mob that spreads only at times, once it has. */
export function isSource({ creep, hatched }: BattleState, mob: Fighter): boolean {
  if (isNest(mob) || mob.profile.figures.spread.usual > 0) return true;
  return creep.includes(mob.id) || hatched.some(({ by }) => by === mob.id);
}

/** As on the island: a fallen source's own creep is washed away, and all the rest is held back for the round. */
export function washCreepOf(state: BattleState, source: Fighter, emit?: Emit<BattleEvent>): void {
  cleanseTiles(
    state,
    state.board.tiles.filter(({ index }) => state.creep[index] === source.id),
    emit,
  );
  if (state.hatched.length === 0) return;
  emit?.({ type: "creep_held", tiles: state.hatched.map(({ tile }) => tileOf(state.board, tile).point) });
  state.hatched = [];
}
