import { canAfford } from "../../../army/resources.ts";
import { samePoint } from "../../../core/grid.ts";
import { isCutOff } from "../../../overworld/blight/front.ts";
import { PLAYER, type WorldNode } from "../../../overworld/components.ts";
import { settingOf } from "../../../overworld/figures.ts";
import { placeOutlook } from "../../../overworld/outlook.ts";
import { isPlayers } from "../../../overworld/sides.ts";
import { squadsOf } from "../../../overworld/world.ts";
import { Button } from "../../kit/button.tsx";
import { useMapContext } from "../controls/context.ts";
import { recruiting } from "../dialogs/recruit-dialog.tsx";
import { ScoutingNote } from "../fog/scouting.tsx";
import { ComingRaids } from "./coming-raids.tsx";
import { PlaceLine } from "./line.tsx";
import { MarchButton } from "./march-button.tsx";
import { NodeHeading } from "./node-heading.tsx";
import { Offers } from "./offers.tsx";
import { SquadCard } from "./squad-card.tsx";
import { Amounts } from "./treasury.tsx";
import { Wares } from "./wares.tsx";

export function PlacePanel({ place }: { place: WorldNode }) {
  const context = useMapContext();
  const { world, commander, view } = context;
  const recruitPrice = settingOf(world, PLAYER, "recruitPrice");
  const type = placeOutlook(world, place, commander.id);
  const ours = isPlayers(place);
  const here = samePoint(commander.position, place.position);
  const away = (errand: string) => !here && { refusal: `${commander.name} must be here to ${errand}.` };
  const recruit = { ...recruiting(context), ...away("recruit") };
  const garrison = squadsOf(world, place.id);
  const kind =
    place.id === world.home
      ? "Your home: do not lose it"
      : `${ours ? "Your" : "Neutral"} ${type.name.toLowerCase()}`;
  return (
    <>
      <NodeHeading node={place} kind={kind} />
      {isCutOff(world, place) && (
        <b class="bad map-gist">
          Cut off by blight: it pays, heals and serves nothing until land beside it is washed.
        </b>
      )}
      {ours && <PlaceLine place={place} />}
      <ComingRaids place={place} />
      <Wares place={place} />
      <h3 class="heading">Offers</h3>
      <Offers type={type} neutral={!ours} />
      {ours && (
        <>
          <h3 class="heading">Garrison</h3>
          <ul class="stack">
            {garrison.map((squad) => (
              <SquadCard key={squad.id} army={world.setup.army} squad={squad} />
            ))}
            {garrison.length === 0 && (
              <li class="muted">None. A raid takes it, unless a commander is here.</li>
            )}
          </ul>
        </>
      )}
      <div class="map-choices">
        {here ? (
          <ScoutingNote action={{ type: "claim", commander: commander.id }} />
        ) : (
          <MarchButton to={place.position} />
        )}
        {!ours && (
          <Button
            landmark="claim"
            {...context.button({ type: "claim", commander: commander.id })}
            {...away("claim it")}
          >
            Claim <Amounts of={{ gold: type.claimPrice }} />
          </Button>
        )}
        {type.hires && (
          <Button onPress={() => view.open("squads")} {...away("hire")}>
            Hire units
          </Button>
        )}
        {ours && <Button onPress={() => view.open("garrison")}>Set guards</Button>}
        {ours && (
          <Button label={`Recruit a commander for ${recruitPrice} gold`} {...recruit}>
            Recruit <Amounts of={{ gold: recruitPrice }} />
          </Button>
        )}
        {ours && recruit.refusal && canAfford(world.stock, { gold: recruitPrice }) && (
          <p class="map-caption">{recruit.refusal}</p>
        )}
      </div>
    </>
  );
}
