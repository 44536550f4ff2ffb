import { MAX_SQUADS } from "../../../army/squad.ts";
import { placeOutlook } from "../../../overworld/outlook.ts";
import { get } from "../../../overworld/store.ts";
import { playerPlaces, squadsOf } from "../../../overworld/world.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { useMapContext } from "../controls/context.ts";
import { ComingRaids } from "../panels/coming-raids.tsx";
import { SquadCard } from "../panels/squad-card.tsx";
import { defencesOf } from "../words.ts";
import { DialogFoot } from "./dialog-foot.tsx";
import { Muster } from "./muster.tsx";

export function GarrisonDialog() {
  const context = useMapContext();
  const { world, view, commander } = context;
  const { army } = world.setup;
  // An undo can take the selected place away while this is open.
  const place = playerPlaces(world).find((held) => held === context.node) ?? get(world.nodes, world.home);
  const [garrison, followers] = [squadsOf(world, place.id), squadsOf(world, commander.id)];
  return (
    <Dialog title="Garrison" width={920} onClose={() => view.open(undefined)}>
      <label class="row wrap">
        Place
        <select
          class="grow"
          value={place.id}
          onChange={(event) => {
            view.node.value = Number(event.currentTarget.value);
          }}
        >
          {playerPlaces(world).map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
              {world.raids.some(({ target }) => target === id) && " (raid coming)"}
            </option>
          ))}
        </select>
        <span class="muted">Squads are sent from anywhere, and fetched in person.</span>
      </label>
      <ComingRaids place={place} />
      <div class="map-columns">
        <div class="stack">
          <h3 class="heading">With {commander.name}</h3>
          <ul class="stack">
            {followers.map((squad) => (
              <SquadCard key={squad.id} army={army} squad={squad}>
                <Button
                  class="small"
                  label={`Send ${squad.name}`}
                  {...context.button({
                    type: "garrison",
                    commander: commander.id,
                    squad: squad.id,
                    node: place.id,
                  })}
                >
                  Send
                </Button>
              </SquadCard>
            ))}
            {followers.length === 0 && <li class="well muted">No squads.</li>}
          </ul>
        </div>
        <div class="stack">
          <h3 class="heading">Guarding {place.name}</h3>
          <ul class="stack">
            {garrison.map((squad) => (
              <SquadCard key={squad.id} army={army} squad={squad}>
                <Button
                  class="small"
                  label={`Fetch ${squad.name}`}
                  {...context.button({ type: "withdraw", commander: commander.id, squad: squad.id })}
                >
                  Fetch
                </Button>
              </SquadCard>
            ))}
            {garrison.length === 0 && (
              <li class="well muted">Nobody. A raid takes it, unless a commander is there.</li>
            )}
          </ul>
          {garrison.length < MAX_SQUADS && <Muster holder={place.id} />}
          {defencesOf(placeOutlook(world, place)).map((defence) => (
            <p key={defence} class="map-caption">
              {defence}.
            </p>
          ))}
        </div>
      </div>
      <DialogFoot />
    </Dialog>
  );
}
