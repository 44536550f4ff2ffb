import type { Boon } from "../../army/boon.ts";
import type { Goal } from "../../battle/files/objectives.ts";
import { boonsOf } from "../../campaign/army/queries.ts";
import { briefedGoal } from "../../campaign/briefing.ts";
import { type Chronicle, chronicleEvent } from "../../campaign/chronicle/events.ts";
import type { CampaignEvent } from "../../campaign/events.ts";
import type { CampaignState } from "../../campaign/state.ts";
import { isPurgeFigure } from "../../overworld/figure-names.ts";
import { find } from "../../overworld/store.ts";
import { playerSquads } from "../../overworld/world.ts";

export interface Result {
  readonly ending: Extract<CampaignEvent, { type: "encounter_ended" }>;
  /** What it did to the map. */
  readonly aftermath: Chronicle;
  readonly goal: Goal | undefined;
  readonly goalPaid: boolean;
  /** The relics and traits that the win set off. */
  readonly boons: readonly Boon[];
}

/** The result of the encounter that these events end, if they end one. */
export function resultOf(events: readonly CampaignEvent[], after: CampaignState): Result | undefined {
  const ending = events.find((event) => event.type === "encounter_ended");
  if (!ending) return undefined;
  const aftermath = events
    .slice(events.indexOf(ending) + 1)
    .flatMap((event) => chronicleEvent(event, after) ?? []);
  const goalPaid = events
    .slice(0, events.indexOf(ending))
    .some((event) => event.type === "battle" && event.event.type === "goal_paid");
  const acted = events
    .filter((event) => event.type === "boon_acted")
    .filter(({ figure }) => !isPurgeFigure(figure));
  const boons = boonsOf(after.world, find(after.world.commanders, acted[0]?.commander.id ?? 0));
  const goal = briefedGoal(after.setup.content.battle, ending.briefing);
  // A relic may have healed them since the report was made.
  const living = playerSquads(after.world);
  const squads = ending.squads.map((squad) => ({
    ...squad,
    health: living.find(({ id }) => id === squad.id)?.health ?? squad.health,
  }));
  return {
    ending: { ...ending, squads },
    aftermath,
    goal,
    goalPaid,
    boons: boons.filter(({ id }) => acted.some(({ boon }) => boon === id)),
  };
}
