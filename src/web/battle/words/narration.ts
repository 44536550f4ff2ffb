import { formatResources } from "../../../army/resources.ts";
import { mobOf } from "../../../battle/content.ts";
import type { BattleAction, BattleEvent, BattleState } from "../../../battle/rules.ts";
import { fightersOf } from "../../../battle/state.ts";
import type { Point } from "../../../core/grid.ts";
import { counted } from "../../../core/words.ts";
import type { Step } from "../../play/step-queue.ts";
import { CAUSES, traitName } from "./fighters.ts";
import { describeOutcome, describeReward } from "./objectives.ts";
import { tileName } from "./tile-name.ts";

export type BattleStep = Step<BattleState, BattleAction, BattleEvent>;

const listed = (tiles: readonly Point[]) => tiles.map(tileName).join(", ");

function sentence({ before, after }: BattleStep, event: BattleEvent): string {
  const { content, spells } = before.setup;
  const nameOf = (id: number) =>
    [...fightersOf(before), ...fightersOf(after)].find((fighter) => fighter.id === id)?.profile.name ??
    "A mob";
  const name = "id" in event ? nameOf(event.id) : "";
  switch (event.type) {
    case "round_started":
      return `Round ${event.round}.`;
    case "wave_started":
      return `Wave ${event.wave + 1} arrives.`;
    case "marked":
      return `${mobOf(content, event.kind).display_name} will appear at ${tileName(event.at)}.`;
    case "mob_spawned":
      return `${name} ${event.risen ? "rose" : "arrived"} at ${tileName(event.at)}.`;
    case "moved":
      return `${name} moved to ${listed(event.path.slice(-1))}.`;
    case "intent_shown":
      return `${name} aims at ${tileName(event.at)}.`;
    case "attacked":
      return `${name} attacked ${tileName(event.at)}.`;
    case "intent_broken":
      return `${name} lost its target.`;
    case "cast":
      return `${spells.find(({ id }) => id === event.spell)?.name} was cast at ${tileName(event.at)}.`;
    case "damaged":
      return `${name} took ${event.amount}${CAUSES[event.cause]}, ${event.health} left.`;
    case "healed":
      return `${name} regained ${event.amount}.`;
    case "shoved":
      return event.from === event.to ? `${name} was slammed.` : `${name} slid to ${tileName(event.to)}.`;
    case "swapped":
      return `${name} traded places with ${nameOf(event.other)}.`;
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
    case "stunned":
      return `${name} was stunned.`;
    case "experience_gained":
      return `${name} gained ${event.amount} experience.`;
    case "levelled_up":
      return `${name} reached level ${event.level}.`;
    case "trait_acted":
      return `${traitName(before, event) ?? name} acts.`;
    case "second_phase_began":
      return `${name}: ${event.name}. ${event.description}`;
    case "readied":
      return event.id === before.banner.id ? "Another spell can be cast." : `${name} can attack again.`;
    case "mana_gained":
      return `Gained ${event.amount} mana.`;
    case "creep_hatched":
      return `Creep will take ${listed(event.tiles)}.`;
    case "creep_spread":
      return `Creep took ${counted(event.tiles.length, "tile")}.`;
    case "creep_cleansed":
      return `Creep was washed from ${counted(event.tiles.length, "tile")}.`;
    case "creep_held":
      return `Creep is held back from ${counted(event.tiles.length, "tile")}.`;
    case "blast_set":
      return `A blast of ${event.amount} will strike ${listed(event.tiles)}.`;
    case "blasted":
      return `Blasts struck ${counted(event.tiles.length, "tile")}.`;
    case "pit_dug":
      return `A pit was dug at ${tileName(event.at)}.`;
    case "pit_filled":
      return `The pit at ${tileName(event.at)} is full.`;
    case "captive_freed":
      return `${name} freed a captive.`;
    case "captive_lost":
      return `The creep took the captive at ${tileName(event.at)}.`;
    case "chest_opened":
      return `${name} opened a chest.`;
    case "goal_paid": {
      const goal = content.settings.goals.find(({ id }) => id === event.goal);
      return `The optional goal pays ${goal ? describeReward(goal) : formatResources(event.reward)}.`;
    }
    case "wave_completed":
      return `Wave ${event.wave + 1} cleared.`;
    case "all_waves_completed":
      return "No wave is left.";
    case "camp_pitched":
      return "The squads make camp.";
    case "camp_broken":
      return "The squads break camp.";
    case "bought":
      return `Spent ${event.price} gold.`;
    case "ended":
      return `${event.won ? "Victory" : "Defeat"}. ${describeOutcome(event.reason)}`;
  }
}

/** Auto-resolve plays a whole battle as one step, of which only the end is worth hearing. */
const MOST_SENTENCES = 60;

/** A step in words, for the live region. */
export function narrate(step: BattleStep): string {
  return step.events
    .slice(-MOST_SENTENCES)
    .map((event) => sentence(step, event))
    .join(" ");
}
