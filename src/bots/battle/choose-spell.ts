import { distance, NOWHERE, type Tile } from "../../battle/board.ts";
import { type Cast, castsAt, spellRefusal } from "../../battle/combat/spells.ts";
import { isNest, isStanding } from "../../battle/fighter.ts";
import type { KnownSpell } from "../../battle/roster.ts";
import { battleRules } from "../../battle/rules.ts";
import { type BattleState, cloneBattle, friendsOf } from "../../battle/state.ts";
import { appraise, appraiseTrial } from "./appraise.ts";
import { PLAIN, quarryOf, type Temper } from "./temper.ts";
import { WEIGHTS } from "./weights.ts";

const ROUNDING = 1e-6;

function radiusOf({ area }: KnownSpell): number {
  return area === "plus" ? 1 : 0;
}

/** One tile for each group of fighters that a spell can catch. */
function aimsOf(state: BattleState, spell: KnownSpell, temper: Temper): Iterable<Tile> {
  const { target } = spell;
  const radius = radiusOf(spell);
  const mobs = target === "friend" ? [] : quarryOf(state, temper);
  const friends = target === "mob" ? [] : friendsOf(state, state.banner);
  const tiles = [...friends, ...mobs]
    .filter((one) => isStanding(one) && one.tile !== NOWHERE)
    .map(({ tile }) => tile);
  if (target !== "tile" || radius === 0) return tiles;
  const aims = new Map<number, Tile>();
  for (const tile of tiles) {
    for (const aim of [tile, ...tile.exits]) {
      if (temper.ignoresNests && state.mobs.some((mob) => isNest(mob) && mob.tile === aim)) continue;
      let caught = 0;
      for (const other of tiles)
        if (distance(other, aim) <= radius)
          caught = caught * (state.board.tiles.length + 1) + other.index + 1;
      if (!aims.has(caught)) aims.set(caught, aim);
    }
  }
  return aims.values();
}

/** The cast that gains most, if any is worth its mana. */
export function chooseSpell(state: BattleState, temper = PLAIN): Cast | undefined {
  const spells = state.roster.spells.filter((spell) => !spellRefusal(state, spell));
  if (spells.length === 0) return undefined;
  let best: Cast | undefined;
  const uncast = appraise(state, temper);
  let highest = uncast;
  for (const spell of spells) {
    // Once a spell has done harm where it catches only friends, it is not tried in such places again.
    let harmsFriends = false;
    for (const tile of aimsOf(state, spell, temper)) {
      const onFriends = !state.mobs.some((mob) => distance(mob.tile, tile) <= radiusOf(spell));
      if (onFriends && harmsFriends) continue;
      for (const cast of castsAt(spell, tile)) {
        const trial = cloneBattle(state);
        if (battleRules.play(trial, cast)) continue;
        const spent = WEIGHTS.mana * (state.mana - trial.mana);
        const score = appraiseTrial(trial, temper);
        harmsFriends ||= onFriends && score + spent < uncast - ROUNDING;
        if (score <= highest + ROUNDING) continue;
        best = cast;
        highest = score;
      }
    }
  }
  return best;
}
