import type { FigureName } from "../../army/traits.ts";
import type { Emit } from "../../core/rules.ts";
import type { BattleEvent } from "../events.ts";
import { type Fighter, isMob, isStanding } from "../fighter.ts";
import { type BattleState, friendsOf } from "../state.ts";
import { type Clash, modifiersOn } from "./figures.ts";

/** Names the player's relics, perks and passives whose modifiers count in these figures of `subject`, once each. */
export function announceModifiers(
  state: BattleState,
  subject: Fighter,
  names: readonly FigureName[],
  emit: Emit<BattleEvent>,
  clash?: Clash,
): void {
  if (isMob(subject)) return;
  const holders = [subject, ...friendsOf(state, subject).filter(isStanding)];
  const told = new Set<string>();
  for (const name of names) {
    for (const modifier of modifiersOn(state, subject, subject.profile.figures[name], clash)) {
      const holder = holders.find(({ profile }) => profile.traitOf.has(modifier));
      const trait = holder?.profile.traitOf.get(modifier);
      if (!holder || trait === undefined || told.has(trait)) continue;
      told.add(trait);
      emit({ type: "trait_acted", id: holder.id, trait });
    }
  }
}
