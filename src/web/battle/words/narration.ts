import { formatResources } from "../../../army/resources.ts";
import { mobOf } from "../../../battle/content.ts";
import type { BattleAction, BattleEvent, BattleState } from "../../../battle/rules.ts";
import { fighterWithId } from "../../../battle/state.ts";
import type { Step } from "../../play/step-queue.ts";
import { tileName } from "./fighters.ts";

export type BattleStep = Step<BattleState, BattleAction, BattleEvent>;

function sentence({ before, after }: BattleStep, event: BattleEvent): string | undefined {
  const fighter = "id" in event && (fighterWithId(before, event.id) ?? fighterWithId(after, event.id));
  const name = fighter ? fighter.profile.name : "A mob";
  switch (event.type) {
    case "round_started":
      return `Round ${event.round}.`;
    case "wave_started":
      return `Wave ${event.wave + 1} arrives.`;
    case "marked":
      return `${mobOf(before.setup.content, event.kind).display_name} will appear at ${tileName(event.at)}.`;
    case "moved":
      return fighter && fighter.profile.side === "squad" ? `${name} moved.` : undefined;
    case "intent_shown":
      return `${name} aims at ${tileName(event.at)}.`;
    case "damaged":
      return `${name} took ${event.amount}, ${event.health} left.`;
    case "healed":
      return `${name} regained ${event.amount}.`;
    case "shoved":
      return event.blocked ? undefined : `${name} was shoved to ${tileName(event.to)}.`;
    case "mob_despawned":
      return event.cause === "pit"
        ? `${name} fell into a pit.`
        : `${name} died, leaving ${formatResources(event.loot)}.`;
    case "remains_crushed":
      return `The remains at ${tileName(event.at)} were crushed.`;
    case "squad_downed":
      return `${name} fell.`;
    case "shove_resisted":
      return `${name} cannot be shoved.`;
    case "status_gained":
      return `${name} ${event.status}.`;
    case "levelled_up":
      return `${name} reached level ${event.level}.`;
    case "wave_completed":
      return `Wave ${event.wave + 1} cleared.`;
    case "bought":
      return `Spent ${event.price} gold.`;
    case "ended":
      return `${event.won ? "Victory" : "Defeat"}: ${event.reason}.`;
    default:
      return undefined;
  }
}

/** Auto-resolve plays a whole battle as one step, of which only the end is worth hearing. */
const MOST_SENTENCES = 24;

/** A step in words, for the live region. */
export function narrate(step: BattleStep): string {
  return step.events
    .flatMap((event) => sentence(step, event) ?? [])
    .slice(-MOST_SENTENCES)
    .join(" ");
}
