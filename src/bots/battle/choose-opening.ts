import { type Cast, castsAt, spellRefusal } from "../../battle/combat/spells.ts";
import { isStanding } from "../../battle/fighter.ts";
import type { KnownSpell } from "../../battle/roster.ts";
import { type BattleState, fighterWithId } from "../../battle/state.ts";
import { bestBy } from "../../core/order.ts";
import { turnsOf } from "./choose-attack.ts";
import { afterCast, chooseSpell, discountOn, type TriedCast } from "./choose-spell.ts";
import { isOpening } from "./openings.ts";
import { afterTurn, scoreOf } from "./squad-turn.ts";
import type { Temper } from "./temper.ts";

function sharpens({ effects, once }: KnownSpell): boolean {
  return [...effects, ...once].some(({ effect: { status } }) => status !== undefined && isOpening(status));
}

function digs({ once }: KnownSpell): boolean {
  return once.some(({ effect }) => effect.effect === "dig");
}

/** The round has one spell, so this must also beat those that could be kept for its end. */
function chooseSharpening(state: BattleState, temper: Temper): Cast | undefined {
  const cast = chooseSpell(state, temper, state.roster.spells.filter(sharpens));
  return cast && chooseSpell(state, temper)?.spell === cast.spell ? cast : undefined;
}

/** Digs where an attack would put its victim, if that makes it better than every attack without. */
function chooseTrap(state: BattleState, temper: Temper): Cast | undefined {
  const spells = state.roster.spells.filter((spell) => digs(spell) && !spellRefusal(state, spell));
  if (spells.length === 0) return undefined;
  const turns = state.squads.filter(isStanding).flatMap((squad) => turnsOf(state, squad, temper));
  const traps = turns.flatMap((turn) => {
    const { victim, squad, stand } = turn;
    const landing =
      victim && squad.profile.reactions.size > 0 && fighterWithId(afterTurn(state, turn), victim.id)?.tile;
    if (!landing || landing === victim.tile || landing === stand.step.tile) return [];
    return spells.flatMap((spell) =>
      castsAt(spell, landing).flatMap((cast): TriedCast[] => {
        const dug = afterCast(state, cast);
        return dug ? [{ cast, gain: scoreOf(dug, turn, temper) + discountOn(state, spell) }] : [];
      }),
    );
  });
  const best = bestBy(traps, ({ gain }) => gain);
  return best && turns.every((turn) => scoreOf(state, turn, temper) < best.gain) ? best.cast : undefined;
}

/** A spell that prepares an attack is of use only before the squads act. */
export function chooseOpening(state: BattleState, temper: Temper): Cast | undefined {
  if (state.hasCast || state.squads.some(({ moved, attacked }) => moved || attacked)) return undefined;
  return chooseTrap(state, temper) ?? chooseSharpening(state, temper);
}
