import { briefDefence } from "../../../campaign/briefing.ts";
import { counted } from "../../../core/words.ts";
import type { Raid, WorldNode } from "../../../overworld/components.ts";
import type { Desk } from "../controls/desk.ts";
import { Odds } from "../forecast/odds.tsx";

function ComingRaid({ desk, raid }: { desk: Desk; raid: Raid }) {
  const { state, world } = desk;
  const { faction, intensity } = briefDefence(state, raid);
  const turns = raid.arrival - world.tick;
  return (
    <div class="stack">
      <b class="bad">
        The {faction} raid it {turns > 0 ? `in ${counted(turns, "turn")}` : "now"}, at intensity{" "}
        {raid.intensity}.
        {intensity < raid.intensity && <span class="good"> Its walls lower that to {intensity}.</span>}
      </b>
      <Odds desk={desk} matchup={{ raid: raid.id }} />
    </div>
  );
}

/** Each raid that is bound for a place, and how its present defenders would fare. */
export function ComingRaids({ desk, place }: { desk: Desk; place: WorldNode }) {
  return (
    <>
      {desk.world.raids
        .filter(({ target }) => target === place.id)
        .map((raid) => (
          <ComingRaid key={raid.id} desk={desk} raid={raid} />
        ))}
    </>
  );
}
