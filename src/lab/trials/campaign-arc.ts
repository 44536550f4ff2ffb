import { type CampaignEvent, type CampaignState, campaignRules } from "../../campaign/rules.ts";
import { chebyshev } from "../../core/grid.ts";
import { takeCensus } from "../../overworld/census.ts";
import { seatOf } from "../../overworld/systems/arc.ts";
import { addToSeries, addToTable, type Tally } from "../tally.ts";
import type { Observer } from "./trial.ts";

/** Doom is tallied in whole hundredths, and the share of land lost in thousandths. */
export const DOOM_STEPS = 100;
export const LAND_STEPS = 1000;

/** A threat that rises within this many tiles of its faction's seat only adds to the pile there. */
const NEAR_SEAT = 5;

/** Watches how a campaign builds: doom and blight turn by turn, and where threats rise. */
export function observeArc(
  state: CampaignState,
  tally: Tally,
): Required<Omit<Observer<CampaignEvent>, "played">> {
  const start = takeCensus(state.world);
  const censusByTurn = new Map([[0, start]]);
  addToSeries(tally, "startDoom", Math.round(start.doom));
  return {
    emit(event) {
      if (event.type === "turn_ended") censusByTurn.set(event.census.tick, event.census);
      if (event.type !== "threat_spawned") return;
      const seat = seatOf(state.world, event.faction.id);
      if (!seat) return;
      addToTable(
        tally,
        "newThreats",
        chebyshev(seat.position, event.node.position) > NEAR_SEAT ? "distant" : "near",
      );
    },
    ended(won) {
      const turns = campaignRules.turns(state);
      const end = takeCensus(state.world);
      const history = Array.from({ length: turns + 1 }, (_, turn) => censusByTurn.get(turn) ?? end);
      for (const [turn, { doom }] of history.entries())
        addToSeries(tally, "doomByTurn", turn, Math.round(doom));
      if (end.blight === undefined) return;
      const lost = history.map(({ blight = 0 }) => Math.round(blight * LAND_STEPS));
      for (const [turn, share] of lost.entries()) addToSeries(tally, "landLostByTurn", turn, share);
      if (!won) return addToSeries(tally, "lossLandLost", Math.round(end.blight * LAND_STEPS));
      const peak = Math.max(...lost);
      addToSeries(tally, "winPeakLandLost", peak);
      addToTable(tally, "winPeaks", lost.indexOf(peak) > turns / 2 ? "late" : "early");
    },
  };
}
