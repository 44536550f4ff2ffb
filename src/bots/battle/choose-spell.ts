import { type Cast, castsAt, checkCast, spellCost, spellRefusal } from "../../battle/combat/spells.ts";
import type { KnownSpell } from "../../battle/roster.ts";
import { settle } from "../../battle/round.ts";
import { type BattleState, cloneBattle } from "../../battle/state.ts";
import { sumBy } from "../../core/numbers.ts";
import { bestBy } from "../../core/order.ts";
import { appraise, appraiseTrial } from "./appraise.ts";
import { isOpening } from "./openings.ts";
import { hasteOf, roundsLeft } from "./pursuit.ts";
import { spellAims } from "./spell-aims.ts";
import { PLAIN, type Temper } from "./temper.ts";
import { WEIGHTS } from "./weights.ts";

const ROUNDING = 1e-6;

export interface TriedCast {
  readonly cast: Cast;
  /** Against casting nothing, with its mana paid for. */
  readonly gain: number;
}

/** Mana is kept for later only as far as there will be a later: it gets cheap as health and rounds run out. */
function thriftOf(state: BattleState): number {
  const wounds = sumBy(state.squads, ({ health, profile }) => 1 - health / profile.maxHealth);
  return 1 / (hasteOf(roundsLeft(state)) + (WEIGHTS.distress * wounds) / state.squads.length);
}

export function tryCasts(state: BattleState, temper: Temper, known = state.roster.spells): TriedCast[] {
  const spells = known.filter((spell) => !spellRefusal(state, spell));
  if (spells.length === 0) return [];
  const aimsOf = spellAims(state, temper);
  const uncast = appraise(state, temper);
  const discount = WEIGHTS.mana * (1 - thriftOf(state));
  const tried: TriedCast[] = [];
  for (const spell of spells) {
    const hurdle = uncast - discount * spellCost(state, spell);
    for (const tile of aimsOf(spell)) {
      for (const cast of castsAt(spell, tile)) {
        const trial = cloneBattle(state);
        const work = checkCast(trial, cast);
        if (typeof work !== "function") continue;
        work();
        settle(trial);
        tried.push({ cast, gain: appraiseTrial(trial, temper) - hurdle });
      }
    }
  }
  return tried;
}

/** The cast that gains most, if any is worth its mana. */
export function chooseSpell(
  state: BattleState,
  temper = PLAIN,
  spells?: readonly KnownSpell[],
): Cast | undefined {
  const best = bestBy(tryCasts(state, temper, spells), ({ gain }) => gain);
  return best && best.gain > ROUNDING ? best.cast : undefined;
}

/** A spell that makes blows harder is of use only before them. */
export function chooseOpening(state: BattleState, temper: Temper): Cast | undefined {
  if (state.hasCast || state.squads.some(({ moved, attacked }) => moved || attacked)) return undefined;
  const opens = ({ effects, once }: KnownSpell) =>
    [...effects, ...once].some(({ effect: { status } }) => status !== undefined && isOpening(status));
  return chooseSpell(state, temper, state.roster.spells.filter(opens));
}
