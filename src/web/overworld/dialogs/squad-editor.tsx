import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { MAX_SQUAD_UNITS, MAX_SQUADS } from "../../../army/squad.ts";
import { squadsOf } from "../../../overworld/world.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { useMapContext } from "../controls/context.ts";
import { CommanderSummary } from "./commander-summary.tsx";
import { DialogFoot } from "./dialog-foot.tsx";
import { Muster } from "./muster.tsx";
import { SlotChoices } from "./slot-choices.tsx";
import { type Slot, SquadColumn } from "./squad-column.tsx";

export function SquadEditor() {
  const { world, commander, view } = useMapContext();
  const squads = squadsOf(world, commander.id);
  const [wanted, choose] = useState<Slot>();
  const squad =
    squads.find(({ id }) => id === wanted?.squad) ??
    squads.find(({ units }) => units.length < MAX_SQUAD_UNITS) ??
    squads[0];
  const chosen = squad && {
    squad: squad.id,
    slot: Math.min(wanted?.slot ?? MAX_SQUAD_UNITS, squad.units.length, MAX_SQUAD_UNITS - 1),
  };
  return (
    <Dialog title={`${commander.name}'s squads`} width={1000} onClose={() => view.open(undefined)}>
      <CommanderSummary />
      <div class="map-squads">
        {squads.map((each) => (
          <Fragment key={each.id}>
            <SquadColumn squad={each} chosen={chosen} choose={choose} />
            {each.id === chosen?.squad && (
              <SlotChoices squad={each} slot={chosen.slot} asked={wanted !== undefined} />
            )}
          </Fragment>
        ))}
      </div>
      {squads.length < MAX_SQUADS && <Muster holder={commander.id} />}
      <DialogFoot />
    </Dialog>
  );
}
