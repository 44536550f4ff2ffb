import { ROLES } from "../../../army/units.ts";
import { musterPrice } from "../../../overworld/prices.ts";
import type { EntityId } from "../../../overworld/store.ts";
import { Button } from "../../kit/button.tsx";
import { useMapContext } from "../controls/context.ts";
import { Amounts } from "../panels/treasury.tsx";

/** Raises a new squad for a commander or a garrison. */
export function Muster({ holder }: { holder: EntityId }) {
  const context = useMapContext();
  const { world } = context;
  return (
    <>
      <h3 class="heading">Muster a new squad</h3>
      <div class="row wrap">
        {ROLES.map((role) => (
          <Button key={role} class="small map-muster" {...context.button({ type: "muster", holder, role })}>
            {world.setup.army.roles[role].squadName} <Amounts of={{ gold: musterPrice(world, role) }} />
          </Button>
        ))}
      </div>
    </>
  );
}
