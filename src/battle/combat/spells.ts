import { ORTHOGONAL, type Point, samePoint } from "../../core/grid.ts";
import type { Emit } from "../../core/rules.ts";
import type { ActionOf, BattleRejection, CheckedAction } from "../actions.ts";
import { type Tile, tileAt } from "../board.ts";
import type { BattleEvent } from "../events.ts";
import { type Fighter, isMob, isStanding } from "../fighter.ts";
import { countDeed } from "../goals.ts";
import type { KnownSpell } from "../roster.ts";
import { type BattleState, fighterAt, friendsOf } from "../state.ts";
import { announceModifiers } from "../traits/announce.ts";
import { adjusted } from "../traits/figures.ts";
import { applyEffect, type ReadyEffect, react } from "../traits/reactions.ts";

export type Cast = ActionOf<"cast">;

const TARGET_WORDS = { mob: "on a mob", friend: "on a friend", tile: "where it catches someone" } as const;

function areaOf({ board }: BattleState, spell: KnownSpell, centre: Tile): readonly Tile[] {
  if (spell.area === "row") return board.tiles.filter(({ y, ground }) => y === centre.y && ground !== "wall");
  return spell.area === "plus" ? [centre, ...centre.exits] : [centre];
}

export function spellCost(state: BattleState, spell: KnownSpell): number {
  return adjusted(state, state.banner, "spell_cost", spell.mana);
}

export function needsDirection(spell: KnownSpell): boolean {
  return spell.shoves.length > 0;
}

/** Why a spell cannot be cast now, whatever the target. */
export function spellRefusal(state: BattleState, spell: KnownSpell): BattleRejection | undefined {
  if (state.hasCast) return { reason: "already_cast", message: "Only one spell can be cast in a round." };
  const short = spellCost(state, spell) - state.mana;
  return short > 0
    ? { reason: "not_enough_mana", message: `${spell.name} needs ${short} more mana.` }
    : undefined;
}

function isTarget(state: BattleState, spell: KnownSpell, tile: Tile): boolean {
  if (spell.target === "tile") {
    if (tile.open && spell.once.some(({ on }) => on === "ground")) return true;
    return tile.ground !== "wall" && areaOf(state, spell, tile).some((caught) => fighterAt(state, caught));
  }
  const fighter = fighterAt(state, tile);
  return fighter !== undefined && isMob(fighter) === (spell.target === "mob");
}

export function castsAt(spell: KnownSpell, tile: Tile): Cast[] {
  const type = "cast";
  if (!needsDirection(spell)) return [{ type, spell: spell.id, at: tile.point }];
  return ORTHOGONAL.map((direction) => ({ type, spell: spell.id, at: tile.point, direction }));
}

/** Every way to cast a spell now. Spells need neither range nor sight. */
export function castsOf(state: BattleState, spell: KnownSpell): Cast[] {
  if (spellRefusal(state, spell)) return [];
  return state.board.tiles
    .filter((tile) => isTarget(state, spell, tile))
    .flatMap((tile) => castsAt(spell, tile));
}

/** The one in front goes first, so that mobs blown the same way do not collide. */
function frontFirst(fighters: Fighter[], direction: Point): Fighter[] {
  const lead = ({ tile }: Fighter) => tile.x * direction[0] + tile.y * direction[1];
  return fighters.sort((first, second) => lead(second) - lead(first) || first.id - second.id);
}

function workSpell(
  state: BattleState,
  spell: KnownSpell,
  centre: Tile,
  direction: Point | undefined,
  emit?: Emit<BattleEvent>,
): void {
  const area = areaOf(state, spell, centre);
  if (emit) announceModifiers(state, state.banner, ["spell_cost"], emit);
  state.mana -= spellCost(state, spell);
  state.hasCast = true;
  countDeed(state, "spell");
  emit?.({
    type: "cast",
    spell: spell.id,
    at: centre.point,
    tiles: area.map(({ point }) => point),
    mana: state.mana,
  });
  const caught = area.map((tile) => fighterAt(state, tile)).filter((fighter) => fighter !== undefined);
  const work = (effects: readonly ReadyEffect[], other: Fighter) => {
    for (const effect of effects)
      applyEffect(state, effect, { trigger: "cast", holder: state.banner, other, direction }, emit);
  };
  for (const fighter of caught) work(spell.effects, fighter);
  const occasion = {
    trigger: "cast",
    holder: state.banner,
    other: fighterAt(state, centre),
    area,
    direction,
  } as const;
  for (const effect of spell.once) applyEffect(state, effect, occasion, emit);
  if (direction) for (const fighter of frontFirst(caught, direction)) work(spell.shoves, fighter);
  for (const holder of friendsOf(state, state.banner)) {
    if (holder.profile.reactions.size > 0 && isStanding(holder))
      react(state, "spell_cast", holder, { other: occasion.other }, emit);
  }
}

export function checkCast(state: BattleState, action: Cast): CheckedAction {
  const spell = state.roster.spells.find(({ id }) => id === action.spell);
  if (!spell) return { reason: "unknown_spell", message: "Nobody here knows that spell." };
  const refusal = spellRefusal(state, spell);
  if (refusal) return refusal;
  const tile = tileAt(state.board, action.at[0], action.at[1]);
  if (!tile || !isTarget(state, spell, tile)) {
    return { reason: "no_target", message: `Cast ${spell.name} ${TARGET_WORDS[spell.target]}.` };
  }
  const direction = needsDirection(spell) ? action.direction : undefined;
  if (needsDirection(spell) && !(direction && ORTHOGONAL.some((step) => samePoint(step, direction)))) {
    return { reason: "no_direction", message: `Choose which way ${spell.name} shoves.` };
  }
  return (emit) => workSpell(state, spell, tile, direction, emit);
}
