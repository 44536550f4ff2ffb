import { distance, type Tile } from "../../battle/board.ts";
import { aimedTile } from "../../battle/combat/intents.ts";
import { type Cast, castsAt, spellRefusal } from "../../battle/combat/spells.ts";
import type { KnownSpell } from "../../battle/roster.ts";
import { battleRules } from "../../battle/rules.ts";
import { type BattleState, cloneBattle } from "../../battle/state.ts";
import { appraise } from "./appraise.ts";

/** Where a spell might do good: a ward or a healing where a mob aims, anything else on a mob or between two. */
function worthTrying(state: BattleState, spell: KnownSpell): Set<Tile> {
  const tiles = new Set<Tile>();
  const protects = spell.effects.some(({ effect }) => effect.status === "warded" || effect.effect === "heal");
  for (const mob of state.mobs) {
    const aimed = protects ? aimedTile(state, mob) : undefined;
    if (aimed) tiles.add(aimed);
    if (spell.target === "friend") continue;
    tiles.add(mob.tile);
    if (spell.target !== "tile" || spell.area === "single") continue;
    for (const tile of mob.tile.exits) {
      if (state.mobs.some((other) => other !== mob && distance(other.tile, tile) === 1)) tiles.add(tile);
    }
  }
  return tiles;
}

/** The cast that gains most, if any is worth its mana. */
export function chooseSpell(state: BattleState): Cast | undefined {
  const spells = state.roster.spells.filter((spell) => !spellRefusal(state, spell));
  if (spells.length === 0) return undefined;
  let best: Cast | undefined;
  let highest = appraise(state);
  for (const spell of spells) {
    for (const tile of worthTrying(state, spell)) {
      for (const cast of castsAt(spell, tile)) {
        const after = cloneBattle(state);
        if (battleRules.play(after, cast)) continue;
        const score = appraise(after);
        if (score <= highest) continue;
        best = cast;
        highest = score;
      }
    }
  }
  return best;
}
