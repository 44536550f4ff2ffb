import dove from "virtual:icon/peace-dove";
import { dealsOf } from "../../../overworld/diplomacy/relations.ts";
import { Button } from "../../kit/button.tsx";
import { useMapContext } from "../controls/context.ts";

/** Only phones show it: elsewhere the factions are always in sight, and each opens its own parley. */
export function ParleyTool() {
  const { world, view } = useMapContext();
  if (!world.factions.some((faction) => faction.alive && dealsOf(world, faction).length > 0)) return null;
  return (
    <Button class="map-parley" icon={dove} landmark="parley" onPress={() => view.open("parley")}>
      Parley
    </Button>
  );
}
