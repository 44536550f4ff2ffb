import type { Spell } from "../../army/spells.ts";
import { ORTHOGONAL, type Point, samePoint } from "../../core/grid.ts";
import type { ActionOf, BattleRejection } from "../actions.ts";
import { type Tile, tileAt } from "../board.ts";
import type { Tell } from "../events.ts";
import { type Fighter, isMob, isStanding } from "../fighter.ts";
import { type BattleState, fighterAt } from "../state.ts";
import { hurt } from "./harm.ts";
import { shove } from "./shove.ts";

export type Cast = ActionOf<"cast">;

const TARGET_WORDS = { mob: "on a mob", friend: "on a friend", tile: "where it catches someone" } as const;

function areaOf(spell: Spell, centre: Tile): readonly Tile[] {
  return spell.area === "plus" ? [centre, ...centre.exits] : [centre];
}

/** Why a spell cannot be cast now, whatever the target. */
export function spellRefusal(state: BattleState, spell: Spell): BattleRejection | undefined {
  if (state.hasCast) return { reason: "already_cast", message: "Only one spell can be cast in a round." };
  if (spell.mana <= state.mana) return undefined;
  return { reason: "not_enough_mana", message: `${spell.name} needs ${spell.mana - state.mana} more mana.` };
}

function isTarget(state: BattleState, spell: Spell, tile: Tile): boolean {
  if (spell.target === "tile") {
    return tile.ground !== "wall" && areaOf(spell, tile).some((caught) => fighterAt(state, caught));
  }
  const fighter = fighterAt(state, tile);
  return fighter !== undefined && isMob(fighter) === (spell.target === "mob");
}

export function castsAt(spell: Spell, tile: Tile): Cast[] {
  const type = "cast";
  if (spell.shove === 0) return [{ type, spell: spell.id, at: tile.point }];
  return ORTHOGONAL.map((direction) => ({ type, spell: spell.id, at: tile.point, direction }));
}

/** Every way to cast a spell now. Spells need neither range nor sight. */
export function castsOf(state: BattleState, spell: Spell): Cast[] {
  if (spellRefusal(state, spell)) return [];
  return state.board.tiles
    .filter((tile) => isTarget(state, spell, tile))
    .flatMap((tile) => castsAt(spell, tile));
}

function shoveAll(state: BattleState, mobs: Fighter[], direction: Point, tiles: number, emit: Tell): void {
  // The one in front goes first, so that mobs blown the same way do not collide.
  const lead = ({ tile }: Fighter) => tile.x * direction[0] + tile.y * direction[1];
  mobs.sort((first, second) => lead(second) - lead(first) || first.id - second.id);
  for (const mob of mobs) shove(state, mob, { direction, tiles, by: undefined }, emit);
}

function workSpell(state: BattleState, spell: Spell, centre: Tile, direction: Point | undefined, emit: Tell) {
  const area = areaOf(spell, centre);
  state.mana -= spell.mana;
  state.hasCast = true;
  emit?.({
    type: "cast",
    spell: spell.id,
    at: centre.point,
    tiles: area.map(({ point }) => point),
    mana: state.mana,
  });
  const caught = area.map((tile) => fighterAt(state, tile)).filter((fighter) => fighter !== undefined);
  for (const fighter of caught) {
    if (spell.ward && !isMob(fighter) && isStanding(fighter)) {
      fighter.warded = true;
      emit?.({ type: "warded", id: fighter.id, at: fighter.tile.point });
    }
    hurt(state, fighter, { amount: spell.damage, cause: "spell", by: undefined }, emit);
  }
  if (direction) shoveAll(state, caught.filter(isMob), direction, spell.shove, emit);
}

export function orderCast(state: BattleState, action: Cast, emit: Tell): BattleRejection | undefined {
  const spell = state.setup.spells.find(({ id }) => id === action.spell);
  if (!spell) return { reason: "unknown_spell", message: "Nobody here knows that spell." };
  const refusal = spellRefusal(state, spell);
  if (refusal) return refusal;
  const tile = tileAt(state.board, action.at[0], action.at[1]);
  if (!tile || !isTarget(state, spell, tile)) {
    return { reason: "no_target", message: `Cast ${spell.name} ${TARGET_WORDS[spell.target]}.` };
  }
  const { direction } = action;
  if (spell.shove > 0 && !(direction && ORTHOGONAL.some((step) => samePoint(step, direction)))) {
    return { reason: "no_direction", message: `Choose which way ${spell.name} shoves.` };
  }
  workSpell(state, spell, tile, direction, emit);
  return undefined;
}
