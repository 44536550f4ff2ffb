import { counted } from "../../core/words.ts";
import { PLAYER } from "../../overworld/components.ts";
import { commanderSight } from "../../overworld/fog/sight.ts";
import type { World } from "../../overworld/world.ts";
import { Topic } from "./entries.tsx";

export function Fog({ world }: { world: World }) {
  if (!world.setup.fog.enabled) return null;
  const sees = (when: "campSight" | "marchSight") =>
    counted(commanderSight(world, { id: PLAYER }, when), "tile");
  return (
    <Topic title="Fog of war">
      <p>
        You always see the land, the blight, doom and coming raids, but{" "}
        <b>threats only where someone looks</b>. A commander sees {sees("campSight")} as a turn begins and{" "}
        {sees("marchSight")} on the march, and your places keep watch too. A threat out of sight is shown
        faintly, as it was last seen. A faction's plans are known while one of its threats is in sight.
      </p>
      {world.blight && (
        <p>
          The threats that you have not found, and the crowned seats among them, hide in the stains.{" "}
          <b>Go scouting</b>, in The war, sends a commander to the likeliest spot.
        </p>
      )}
      <p>
        An order that brings new land into sight cannot be undone. On the map, such a move ends on a dotted
        tile rather than a filled one. You can build only on land in sight.
      </p>
    </Topic>
  );
}
