import type { Resources } from "../army/resources.ts";
import type { BattleEvent } from "../battle/events.ts";
import type { Json } from "../core/json.ts";
import type { Named, WorldEvent } from "../overworld/events.ts";
import type { PuzzleEvent } from "../puzzle/events.ts";
import type { Briefing } from "./briefing.ts";

/** How one squad came out of an encounter. */
export type SquadReport = Named & {
  readonly healthBefore: number;
  /** 0 if it is lost, 1 if it was downed and came back. */
  readonly health: number;
  readonly maxHealth: number;
  readonly healthLost: number;
  readonly downed: boolean;
  readonly lost: boolean;
  readonly experienceGained: number;
  readonly level: number;
  readonly levelsGained: number;
};

export type EncounterResult = {
  readonly won: boolean;
  readonly retreated: boolean;
  readonly reason: string;
  /** All that was paid, loot and bonus included. Nothing unless it was won. */
  readonly rewards: Resources;
  /** Above 1 when an untouched banner raised the pay. */
  readonly payFactor: number;
  /** Tiles that a quick purge washed besides the threat's own, if any. */
  readonly washed?: number;
  readonly squads: readonly SquadReport[];
};

/** Absent `commander`: a garrison fights alone. */
type OfEncounter = { briefing: Briefing; commander?: Named };

export type CampaignEvent =
  | WorldEvent
  | ({ type: "encounter_started" } & OfEncounter)
  /** What it does to the map follows, as events of the world. */
  | ({ type: "encounter_ended" } & OfEncounter & EncounterResult)
  /** The encounter's last position, serialized, since the campaign keeps it no longer. */
  | { type: "encounter_closed"; state: Json }
  | { type: "battle"; event: BattleEvent }
  | { type: "purge"; event: PuzzleEvent };
