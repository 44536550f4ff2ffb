import { counted } from "../../../core/words.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import { inSight } from "../../../overworld/fog/sight.ts";
import { threatSpread, winAt } from "../../../overworld/prospects.ts";
import { useMapContext } from "../controls/context.ts";
import { describeSpread, describeSurvivors } from "../words.ts";

/** What a threat will do next turn, and what a win there would do. */
export function Stakes({ threat, faction }: { threat: WorldNode; faction: string }) {
  const { world } = useMapContext();
  const { collapses, washes, spares } = winAt(world, threat);
  const spread = world.blight && threatSpread(world, threat);
  const watched = inSight(world, threat.position);
  if (!spread && !collapses) return null;
  return (
    <div class="map-meter map-stakes">
      {spread && (
        <>
          {watched && <b class={spread.takes > 0 ? "bad" : "good"}>{describeSpread(spread)}</b>}
          <p>
            A win washes {!watched && !collapses && "about "}
            <b class="good">{counted(washes, "tile")}</b>
            {!collapses && spares > 0 && `, and keeps the ${faction} from taking ${spares}`}.
          </p>
        </>
      )}
      {collapses && (
        <p class="gold" data-landmark="seat">
          The {faction} collapse with this seat. {describeSurvivors(world, threat)}
        </p>
      )}
    </div>
  );
}
