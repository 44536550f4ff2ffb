import { briefDefence } from "../../../campaign/briefing.ts";
import { counted } from "../../../core/words.ts";
import type { Raid, WorldNode } from "../../../overworld/components.ts";
import { useMapContext } from "../controls/context.ts";
import { Odds } from "../forecast/odds.tsx";

function ComingRaid({ raid }: { raid: Raid }) {
  const { state, world } = useMapContext();
  const { faction, intensity } = briefDefence(state, raid);
  const turns = raid.arrival - world.tick;
  return (
    <div class="stack map-gist">
      <b class="bad">
        The {faction} {raid.boss ? "and their boss attack" : "raid"} it{" "}
        {turns > 0 ? `in ${counted(turns, "turn")}` : "now"}, at intensity {raid.intensity}.
        {intensity < raid.intensity && <span class="good"> Its walls lower that to {intensity}.</span>}
      </b>
      <Odds matchup={{ raid: raid.id }} />
      {raid.target === world.home && <p class="bad">If it falls, the war is lost.</p>}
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
        .map((raid) => (
          <ComingRaid key={raid.id} raid={raid} />
        ))}
    </>
  );
}
