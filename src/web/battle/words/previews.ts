import type { BattleEvent, DamageCause } from "../../../battle/events.ts";
import { isMob } from "../../../battle/fighter.ts";
import type { Forecast } from "../../../battle/forecast.ts";
import type { OrderPreview } from "../../../battle/order-preview.ts";
import { type BattleState, fightersOf, fighterWithId } from "../../../battle/state.ts";
import { STATUSES } from "../../../battle/traits/statuses.ts";

export interface Remark {
  readonly text: string;
  readonly tone: "good" | "bad" | "plain";
}

export interface PreviewWords {
  readonly headline: string;
  readonly kills: boolean;
  /** It fells one of the player's own, or is a spell that does nothing. */
  readonly warns: boolean;
  readonly remarks: readonly Remark[];
}

const CAUSES: Record<DamageCause, string> = {
  attack: "",
  spell: "",
  splash: " from the splash",
  collision: " from the collision",
  parting_blow: " for leaving",
  burst: " from the burst",
  arrival: " from the arrival",
  reaction: "",
  creep: " from the creep",
  poison: " from poison",
  blast: " from the blast",
};

function remarkOn(state: BattleState, event: BattleEvent): Remark | undefined {
  const name = "id" in event ? fighterWithId(state, event.id)?.profile.name : undefined;
  switch (event.type) {
    case "damaged": {
      const end = event.health > 0 ? "" : event.side === "mob" ? " and dies" : " and falls";
      const text = `${name} takes ${event.amount}${CAUSES[event.cause]}${end}`;
      return { text, tone: event.side === "mob" ? "plain" : "bad" };
    }
    case "shoved":
      return event.blocked ? undefined : { text: `Shoves ${name}`, tone: "plain" };
    case "shove_resisted":
      return { text: `${name} cannot be shoved`, tone: "bad" };
    case "status_gained":
      return { text: `${name}: ${STATUSES[event.status].label.toLowerCase()}`, tone: "plain" };
    case "healed":
      return { text: `${name} regains ${event.amount}`, tone: "plain" };
    case "mob_despawned":
      return event.cause === "pit" ? { text: "Down the pit, with its loot", tone: "good" } : undefined;
    case "marked":
      return event.rising ? { text: "It will rise, unless someone stands there", tone: "bad" } : undefined;
    case "levelled_up":
      return { text: `${name}: level ${event.level}`, tone: "good" };
    case "wave_completed":
      return { text: `Clears wave ${event.wave + 1}`, tone: "good" };
    case "ended":
      return event.won
        ? { text: "Wins the battle", tone: "good" }
        : { text: "Loses the battle", tone: "bad" };
    default:
      return undefined;
  }
}

/** How the previewed order changes what the end of the round will bring. */
function changesToCome(coming: Forecast, { after, forecast, losses }: OrderPreview): Remark[] {
  if (after.outcome) return [];
  return fightersOf(after).flatMap((fighter): Remark[] => {
    // The fallen are spared nothing, even if they get up in the camp that follows.
    if (losses.get(fighter.id)?.fatal) return [];
    const { amount: was = 0, fatal: fell = false } = coming.losses.get(fighter.id) ?? {};
    const { amount = 0, fatal: falls = false } = forecast.losses.get(fighter.id) ?? {};
    if (amount === was && falls === fell) return [];
    const { name } = fighter.profile;
    const blow = `${name} will take ${amount}${was && was !== amount ? `, not ${was}` : ""}${falls ? ", and fall" : ""}`;
    // One who falls to the first blow takes less in all, and is none the better for it.
    const suffers = falls || amount > was;
    const tone = suffers === isMob(fighter) ? "good" : "bad";
    return [{ text: amount || falls ? blow : `Spares ${name} ${was} damage`, tone }];
  });
}

export function describePreview(state: BattleState, coming: Forecast, preview: OrderPreview): PreviewWords {
  const blows = preview.events.filter((event) => event.type === "damaged");
  const direct = blows.filter(({ cause }) => cause === "attack" || cause === "spell");
  const main = direct.length === 1 && direct[0]?.side === "mob" ? direct[0] : undefined;
  const remarks = preview.events.flatMap((event) => (event === main ? [] : (remarkOn(state, event) ?? [])));
  const kills = preview.events.some((event) => event.type === "mob_despawned");
  const [first] = preview.actions;
  let headline = "Move here";
  if (main) {
    const blow = `${main.amount} damage${preview.losses.get(main.id)?.fatal ? ", kills" : ""}`;
    headline = first?.type === "move" ? `Move, then ${blow}` : blow;
  } else if (first?.type === "cast") {
    headline = `Cast ${state.setup.spells.find(({ id }) => id === first.spell)?.name}`;
  } else if (first?.type === "move" && fighterWithId(preview.after, first.squad)?.tile.ground === "cover") {
    headline = "Move into cover";
  }
  const felled = [state.banner, ...state.squads].filter(({ id }) => preview.losses.get(id)?.fatal);
  const wasted = preview.events.every(({ type }) => type === "cast" || type === "shove_resisted");
  if (felled.length > 0) headline += `: fells ${felled.map(({ profile }) => profile.name).join(" and ")}`;
  if (wasted) headline += ": no effect";
  const warns = felled.length > 0 || wasted;
  return { headline, kills, warns, remarks: [...remarks, ...changesToCome(coming, preview)] };
}
