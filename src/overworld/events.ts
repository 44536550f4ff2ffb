import type { Resources } from "../army/resources.ts";
import type { Point } from "../core/grid.ts";
import type { Outcome } from "../core/rules.ts";
import type { Intent, Offer, Reward, WorldNode } from "./components.ts";
import type { FigureName } from "./figure-names.ts";
import type { Cause, Deal } from "./files/diplomacy.ts";
import type { EntityId } from "./store.ts";

// Events carry copies, because what they tell of may be gone by the time they are shown.

export type Named = { readonly id: EntityId; readonly name: string };

export type NodeCopy = Readonly<WorldNode>;

export type SpawnCause = "expansion" | "fortification" | "raid" | "child" | "spread";

/** The state of the war in figures. */
export type Census = {
  readonly tick: number;
  /** From 0 to 100. */
  readonly doom: number;
  /** The share of the land that is lost, from 0 to 1, where there is blight. */
  readonly blight?: number;
  readonly threats: number;
  readonly playerNodes: number;
  readonly gold: number;
  readonly factions: readonly {
    readonly name: string;
    readonly alive: boolean;
    readonly strength: number;
    readonly territory: number;
    readonly threats: number;
    readonly intent: Intent;
  }[];
};

type OfFaction = { faction: Named };

export type WorldEvent =
  /** `path` runs from the tile left to the tile reached. */
  | { type: "commander_moved"; commander: Named; path: readonly Point[] }
  | { type: "commander_recruited"; commander: Named; node: NodeCopy; price: number }
  | { type: "commander_recovered"; commander: Named; health: number; mana: number }
  | { type: "spell_learned"; commander: Named; spell: string; price: number; forgotten?: string }
  | { type: "reward_offered"; offer: Offer }
  /** What it does follows. With no `reward`, the offer was passed up. */
  | { type: "reward_taken"; from: string; reward?: Reward; name?: string }
  | { type: "relic_gained"; relic: string; name: string }
  | { type: "perk_picked"; holder: Named; squad: Named; perk: string; name: string }
  /** A relic or a commander's trait, by its id, has bent a rule of the island. */
  | { type: "boon_acted"; boon: string; name: string; figure: FigureName; commander: Named }
  | { type: "squad_mustered"; holder: Named; squad: Named; price: number }
  | { type: "squad_changed"; commander: Named; squad: Named }
  | { type: "squad_renamed"; commander: Named; squad: Named; from: string }
  | { type: "unit_hired"; commander: Named; squad: Named; unit: string; price: number }
  | { type: "garrison_assigned" | "garrison_removed"; commander: Named; squad: Named; node: NodeCopy }
  | { type: "place_built"; node: NodeCopy; cost: Resources }
  | { type: "place_claimed"; node: NodeCopy; price: number }
  | ({ type: "place_captured"; node: NodeCopy; defended: boolean } & OfFaction)
  /** A place is freed, to the neutrals, when the faction that holds it dies. */
  | ({ type: "place_retaken" | "place_freed"; node: NodeCopy } & OfFaction)
  /** `from` is the threat that bred it. */
  | ({ type: "threat_spawned"; node: NodeCopy; cause: SpawnCause; from?: Point } & OfFaction)
  | ({ type: "threat_evolved" | "threat_destroyed"; node: NodeCopy } & OfFaction)
  /** This much walkable land has come into sight. */
  | { type: "land_scouted"; tiles: number }
  /** A threat is seen for the first time, or one that was remembered is found to be gone. */
  | ({ type: "threat_sighted" | "threat_missed"; node: NodeCopy } & OfFaction)
  | { type: "influence_changed"; node: NodeCopy; from: number; to: number }
  | ({ type: "intent_changed"; from: Intent; to: Intent } & OfFaction)
  | ({ type: "faction_expanded" | "faction_retreated"; tile: Point } & OfFaction)
  | ({ type: "faction_fortified"; strength: number } & OfFaction)
  | ({ type: "faction_garrisoned"; node: NodeCopy } & OfFaction)
  | ({ type: "faction_defeated" } & OfFaction)
  | ({
      type: "raid_announced";
      node: NodeCopy;
      origin: Point;
      intensity: number;
      turns: number;
      boss?: true;
    } & OfFaction)
  | ({ type: "raid_arrived"; node: NodeCopy; origin: Point; intensity: number } & OfFaction)
  | ({ type: "raid_repelled" | "raid_disbanded"; node: NodeCopy } & OfFaction)
  /** `tiles` are in the order in which they were taken. A line held the others. */
  | ({ type: "blight_spread"; tiles: readonly Point[]; held: readonly Point[] } & OfFaction)
  | ({ type: "blight_held_back" } & OfFaction)
  /** `from` is where the blow fell. */
  | ({ type: "blight_washed"; tiles: readonly Point[]; from: Point } & OfFaction)
  | ({ type: "trail_washed"; commander: Named; tiles: readonly Point[] } & OfFaction)
  | { type: "place_cut_off" | "place_relieved"; node: NodeCopy }
  /** Its boss has fallen, and these threats go with it. */
  | ({ type: "faction_collapsed"; threats: readonly NodeCopy[] } & OfFaction)
  | ({ type: "faction_mutated"; mutation: string; name: string } & OfFaction)
  /** From now on, new threats and raids come `level` levels higher than at the start. */
  | { type: "war_escalated"; level: number }
  | { type: "quest_opened"; name: string; tile: Point; lastTurn: number }
  /** `reward` is in words. It follows, as an offer or a place that joins. */
  | { type: "quest_done"; name: string; tile: Point; reward: string }
  | { type: "quest_ended"; name: string; tile: Point; reason: string }
  /** As a quest's reward, or given back by an ally. */
  | { type: "place_joined"; node: NodeCopy }
  | { type: "ruin_found"; tile: Point }
  | { type: "ruin_empty"; commander: Named }
  | { type: "scene_opened"; commander: Named; name: string }
  | { type: "scene_answered"; commander: Named; name: string; choice: string; result: string }
  | ({ type: "threat_weakened"; node: NodeCopy } & OfFaction)
  | ({ type: "disposition_changed"; cause: Cause; change: number; disposition: number } & OfFaction)
  /** An ultimatum that is paid is a truce. */
  | ({ type: "deal_made"; deal: Deal; price: Resources; rival?: Named } & OfFaction)
  | ({ type: "truce_ended"; broken: boolean } & OfFaction)
  | ({ type: "feud_ended"; rival: Named } & OfFaction)
  | ({
      type: "ultimatum_given";
      node: NodeCopy;
      price: Resources;
      intensity: number;
      turns: number;
    } & OfFaction)
  | ({ type: "ultimatum_refused" | "ultimatum_withdrawn" } & OfFaction)
  /** The faction has taken these tiles from its rival. */
  | ({ type: "factions_clashed"; rival: Named; tiles: readonly Point[] } & OfFaction)
  | { type: "turn_ended"; income: Resources; census: Census }
  | { type: "game_ended"; outcome: Outcome; census: Census };

export function named({ id, name }: Named): Named {
  return { id, name };
}
