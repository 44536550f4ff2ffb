import { briefDefence } from "../../../campaign/briefing.ts";
import type { CampaignState } from "../../../campaign/state.ts";
import { counted } from "../../../core/words.ts";
import type { Raid, WorldNode } from "../../../overworld/components.ts";
import { get } from "../../../overworld/store.ts";
import { useMapContext } from "../controls/context.ts";
import { Odds } from "../forecast/odds.tsx";
import { describeRelief } from "../words.ts";

/** A raid as it stands in `state`, which may be the preview of an order. */
export function ComingRaid({ state, raid }: { state: CampaignState; raid: Raid }) {
  const { world } = state;
  const relief = describeRelief(world, useMapContext().commander, raid);
  const { faction, intensity } = briefDefence(state, raid);
  const turns = raid.arrival - world.tick;
  return (
    <div class="stack map-gist map-raid">
      <b class="bad">
        The {faction} {raid.boss ? "and their boss attack" : "raid"} {get(world.nodes, raid.target).name}{" "}
        {turns > 0 ? `in ${counted(turns, "turn")}` : "now"}, at intensity {raid.intensity}.
        {intensity < raid.intensity && <span class="good"> Its walls lower that to {intensity}.</span>}
      </b>
      <Odds state={state} matchup={{ raid: raid.id }} />
      <p>
        {raid.target === world.home && <span class="bad">If it falls, the war is lost. </span>}
        {relief}
      </p>
    </div>
  );
}

/** Each raid that is bound for a place, and how its present defenders would fare. */
export function ComingRaids({ place }: { place: WorldNode }) {
  const context = useMapContext();
  return (
    <>
      {context.world.raids
        .filter(({ target }) => target === place.id)
        .sort((first, second) => first.arrival - second.arrival)
        .map((raid) => (
          <ComingRaid key={raid.id} state={context.state} raid={raid} />
        ))}
    </>
  );
}
