import { ROLES } from "../../../army/units.ts";
import { bestBy } from "../../../core/order.ts";
import { counted } from "../../../core/words.ts";
import { lineRadius } from "../../../overworld/blight/lines.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import { musterPrice } from "../../../overworld/prices.ts";
import { squadsOf } from "../../../overworld/world.ts";
import { Button } from "../../kit/button.tsx";
import { useMapContext } from "../controls/context.ts";
import { Amounts } from "./treasury.tsx";

/** Musters the cheapest squad there, or without the gold sends one that the commander can spare. */
function ManButton({ place }: { place: WorldNode }) {
  const context = useMapContext();
  const { world, commander } = context;
  const role = bestBy(ROLES, (offered) => -musterPrice(world, offered)) ?? ROLES[0];
  const muster = context.button({ type: "muster", holder: place.id, role });
  const spare = squadsOf(world, commander.id).slice(1).at(-1);
  if (muster.refusal && spare)
    return (
      <Button
        class="map-gist"
        landmark="man"
        {...context.button({ type: "garrison", commander: commander.id, squad: spare.id, node: place.id })}
      >
        Man it with the {spare.name}
      </Button>
    );
  return (
    <Button class="map-gist" landmark="man" {...muster}>
      Man it <Amounts of={{ gold: musterPrice(world, role) }} />
    </Button>
  );
}

/** The line that one of the player's places holds against blight, or would hold if it were manned. */
export function PlaceLine({ place }: { place: WorldNode }) {
  const { world } = useMapContext();
  const squads = squadsOf(world, place.id).length;
  const radius = lineRadius(world, place, Math.max(1, squads));
  if (radius === undefined) return null;
  if (squads > 0) return <b class="good">It holds a line {counted(radius, "tile")} out.</b>;
  return (
    <>
      <b class="bad map-gist">Unmanned, it holds no line.</b>
      <ManButton place={place} />
    </>
  );
}
