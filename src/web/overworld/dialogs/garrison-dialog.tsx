import { samePoint } from "../../../core/grid.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import { placeTypeOf } from "../../../overworld/setup.ts";
import { playerPlaces, squadsOf } from "../../../overworld/world.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import type { Desk } from "../controls/desk.ts";
import { ComingRaids } from "../panels/coming-raids.tsx";
import { SquadCard } from "../panels/squad-card.tsx";
import { defencesOf } from "../words.ts";
import { DialogFoot } from "./dialog-foot.tsx";
import { Muster } from "./muster.tsx";

export function GarrisonDialog({ desk, place }: { desk: Desk; place: WorldNode }) {
  const { world, view, commander } = desk;
  const { army } = world.setup;
  const [garrison, followers] = [squadsOf(world, place.id), squadsOf(world, commander.id)];
  const away = !samePoint(commander.position, place.position) && {
    refusal: `${commander.name} must be at ${place.name} to fetch a squad.`,
  };
  return (
    <Dialog title="Garrison" width={720} onClose={() => view.open(undefined)}>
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
      <ComingRaids desk={desk} place={place} />
      <div class="map-columns">
        <div class="stack">
          <h3 class="heading">With {commander.name}</h3>
          <ul class="stack">
            {followers.map((squad) => (
              <SquadCard key={squad.id} army={army} squad={squad}>
                <Button
                  class="small"
                  label={`Send ${squad.name}`}
                  {...desk.button({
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
                  {...desk.button({ type: "withdraw", commander: commander.id, squad: squad.id })}
                  {...away}
                >
                  Fetch
                </Button>
              </SquadCard>
            ))}
            {garrison.length === 0 && (
              <li class="well muted">Nobody. A raid takes it, unless a commander is there.</li>
            )}
          </ul>
          {defencesOf(placeTypeOf(world.setup, place.type)).map((defence) => (
            <p key={defence} class="map-caption">
              {defence}.
            </p>
          ))}
        </div>
      </div>
      <Muster desk={desk} holder={place.id} />
      <DialogFoot desk={desk} />
    </Dialog>
  );
}
