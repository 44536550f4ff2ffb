import { tileAt } from "../../../battle/board.ts";
import { mobOf } from "../../../battle/content.ts";
import type { BattleEvent } from "../../../battle/events.ts";
import type { Forecast } from "../../../battle/forecast.ts";
import { isCreep } from "../../../battle/ground.ts";
import type { OrderPreview } from "../../../battle/order-preview.ts";
import { type BattleState, fighterAt, fighterWithId } from "../../../battle/state.ts";
import { STATUSES } from "../../../battle/traits/statuses.ts";
import { counted } from "../../../core/words.ts";
import { CAUSES, traitName } from "./fighters.ts";
import { changesToCome, goalToCome, type Remark } from "./round-end.ts";
import { tileName } from "./tile-name.ts";

export interface PreviewWords {
  readonly headline: string;
  readonly kills: boolean;
  /** It fells one of the player's own, or is a spell that does nothing. */
  readonly warns: boolean;
  readonly remarks: readonly Remark[];
}

const plain = (text: string): Remark => ({ text, tone: "plain" });
const good = (text: string): Remark => ({ text, tone: "good" });
const bad = (text: string): Remark => ({ text, tone: "bad" });

function remarkOn(state: BattleState, event: BattleEvent): Remark | undefined {
  const nameOf = (id: number) => fighterWithId(state, id)?.profile.name;
  const name = "id" in event ? nameOf(event.id) : undefined;
  switch (event.type) {
    case "damaged": {
      const end = event.health > 0 ? "" : event.side === "mob" ? " and dies" : " and falls";
      return (event.side === "mob" ? plain : bad)(
        `${name} takes ${event.amount}${CAUSES[event.cause]}${end}`,
      );
    }
    case "moved":
      return plain(`${name} leaps to ${event.path.slice(-1).map(tileName)}`);
    case "shoved":
      return event.from === event.to ? undefined : plain(`${name} slides to ${tileName(event.to)}`);
    case "swapped":
      return plain(`${name} and ${nameOf(event.other)} trade places`);
    case "shove_resisted":
      // Nobody expects a nest to budge.
      if (fighterWithId(state, event.id)?.duty === "nest") return undefined;
      return bad(`${name} cannot be shoved`);
    case "intent_shown":
      return good(
        `${name} turns on ${fighterAt(state, tileAt(state.board, ...event.at))?.profile.name ?? tileName(event.at)}`,
      );
    case "readied":
      return good(event.id === state.banner.id ? "Another spell can be cast" : `${name} can attack again`);
    case "stunned":
      return good(`Stuns ${name}`);
    case "status_gained":
      return plain(`${name} is ${STATUSES[event.status].label.toLowerCase()}`);
    case "healed":
      return plain(`${name} regains ${event.amount}`);
    case "mana_gained":
      return good(`Gives ${event.amount} mana`);
    case "mob_despawned":
      return event.cause === "pit" ? good("Down the pit, with its loot") : undefined;
    case "marked":
      return event.rising
        ? bad("It will rise, unless someone stands there")
        : bad(`Summons ${mobOf(state.setup.content, event.kind).display_name}`);
    case "second_phase_began":
      return bad(`Begins ${event.name}. ${event.description}`);
    case "creep_cleansed":
      return good(`Washes ${counted(event.tiles.length, "tile")} of creep`);
    case "creep_held":
      return good(`Holds the creep back from ${counted(event.tiles.length, "tile")}`);
    case "creep_spread":
      return bad(`Creep takes ${counted(event.tiles.length, "tile")}`);
    case "blast_set":
      return plain(`Sets a blast of ${event.amount} on ${counted(event.tiles.length, "tile")}`);
    case "pit_dug":
      return plain(`Digs a pit at ${tileName(event.at)}`);
    case "pit_filled":
      return plain("Fills the pit");
    case "chest_opened":
      return good("Opens the chest");
    case "levelled_up":
      return good(`${name}: level ${event.level}`);
    case "wave_completed":
      return good(`Clears wave ${event.wave + 1}`);
    case "ended":
      return event.won ? good("Wins the battle") : bad("Loses the battle");
    default:
      return undefined;
  }
}

/** A remark is headed by the trait that brings it about. Traits that only change a figure are named together. */
function remarksOn(state: BattleState, events: readonly BattleEvent[], told: readonly unknown[]): Remark[] {
  const helping = new Set<string>();
  const remarks = events.flatMap((event, index) => {
    const remark = told.includes(event) ? undefined : remarkOn(state, event);
    const cause = events[index - 1];
    const trait = cause?.type === "trait_acted" && traitName(state, cause);
    if (trait && !remark) helping.add(trait);
    return remark ? [trait ? { ...remark, text: `${trait}: ${remark.text}` } : remark] : [];
  });
  return helping.size > 0 ? [plain(`With ${[...helping].join(", ")}`), ...remarks] : remarks;
}

function describeMove({ after }: OrderPreview, squad: number): string {
  const tile = fighterWithId(after, squad)?.tile;
  if (tile && isCreep(after, tile)) return "Move onto creep";
  return tile?.ground === "cover" ? "Move into cover" : "Move here";
}

export function describePreview(state: BattleState, coming: Forecast, preview: OrderPreview): PreviewWords {
  const { events, actions, losses } = preview;
  const [first] = actions;
  const blows = events.filter((event) => event.type === "damaged");
  const direct = blows.filter(({ cause }) => cause === "attack" || cause === "spell");
  const main = direct.length === 1 && direct[0]?.side === "mob" ? direct[0] : undefined;
  const walk =
    first?.type === "move" && events.find((event) => event.type === "moved" && event.id === first.squad);
  let headline = "Attack";
  if (main) {
    const blow = `${main.amount} damage${losses.get(main.id)?.fatal ? ", kills" : ""}`;
    headline = first?.type === "move" ? `Move, then ${blow}` : blow;
  } else if (first?.type === "cast") {
    headline = `Cast ${state.setup.spells.find(({ id }) => id === first.spell)?.name}`;
  } else if (first?.type === "move") {
    headline = actions.length > 1 ? "Move, then attack" : describeMove(preview, first.squad);
  }
  const felled = [state.banner, ...state.squads].filter(({ id }) => losses.get(id)?.fatal);
  const wasted = events.every(({ type }) => ["cast", "shove_resisted", "trait_acted"].includes(type));
  if (felled.length > 0) headline += `: fells ${felled.map(({ profile }) => profile.name).join(" and ")}`;
  if (wasted) headline += ": no effect";
  return {
    headline,
    kills: events.some((event) => event.type === "mob_despawned"),
    warns: felled.length > 0 || wasted,
    remarks: [
      ...remarksOn(state, events, [main, walk]),
      ...changesToCome(state, coming, preview),
      ...goalToCome(state, coming, preview),
    ],
  };
}
