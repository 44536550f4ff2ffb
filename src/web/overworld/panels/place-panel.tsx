import type { Spell } from "../../../army/spells.ts";
import { samePoint } from "../../../core/grid.ts";
import { counted } from "../../../core/words.ts";
import { isCutOff } from "../../../overworld/blight/front.ts";
import { PLAYER, type WorldNode } from "../../../overworld/components.ts";
import { settingOf } from "../../../overworld/figures.ts";
import { placeOutlook } from "../../../overworld/outlook.ts";
import { spellPrice } from "../../../overworld/prices.ts";
import { isPlayers } from "../../../overworld/sides.ts";
import { squadsOf } from "../../../overworld/world.ts";
import { Button } from "../../kit/button.tsx";
import { useMapContext } from "../controls/context.ts";
import { ComingRaids } from "./coming-raids.tsx";
import { PlaceLine } from "./line.tsx";
import { MarchButton } from "./march-button.tsx";
import { NodeHeading } from "./node-heading.tsx";
import { Offers } from "./offers.tsx";
import { SquadCard } from "./squad-card.tsx";
import { Amounts } from "./treasury.tsx";

function describeSpell({ mana, damage, shove, ward, area }: Spell): string {
  const effects = [
    damage > 0 && `${damage} damage${area === "plus" ? " over five tiles" : ""}`,
    shove > 0 && `shoves ${counted(shove, "tile")}`,
    ward && "wards for a round",
  ];
  return `${mana} mana: ${effects.filter(Boolean).join(", ")}`;
}

function Spells({ here }: { here: boolean }) {
  const context = useMapContext();
  const { world, commander } = context;
  const unknown = world.setup.army.spells.filter(({ id }) => !commander.spells.includes(id));
  return (
    <>
      <h3 class="heading">Spells</h3>
      {unknown.length === 0 && <p class="muted">{commander.name} knows every spell.</p>}
      {unknown.map((spell) => (
        <div key={spell.id} class="row">
          <div class="grow">
            <b>{spell.name}</b>
            <div class="map-caption">{describeSpell(spell)}</div>
          </div>
          <Button
            class="small"
            label={`Learn ${spell.name} for ${spellPrice(world, spell)} gold`}
            {...context.button({ type: "learn", commander: commander.id, spell: spell.id })}
            {...(!here && { refusal: `${commander.name} must be here to learn it.` })}
          >
            <Amounts of={{ gold: spellPrice(world, spell) }} />
          </Button>
        </div>
      ))}
    </>
  );
}

export function PlacePanel({ place }: { place: WorldNode }) {
  const context = useMapContext();
  const { world, commander, view } = context;
  const recruitPrice = settingOf(world, PLAYER, "recruitPrice");
  const type = placeOutlook(world, place, commander.id);
  const ours = isPlayers(place);
  const here = samePoint(commander.position, place.position);
  const away = (errand: string) => !here && { refusal: `${commander.name} must be here to ${errand}.` };
  const garrison = squadsOf(world, place.id);
  const kind =
    place.id === world.home
      ? "Your home: do not lose it"
      : `${ours ? "Your" : "Neutral"} ${type.name.toLowerCase()}`;
  return (
    <>
      <NodeHeading node={place} kind={kind} />
      {isCutOff(world, place) && (
        <b class="bad">
          Cut off by blight: it pays, heals and serves nothing until land beside it is washed.
        </b>
      )}
      {ours && <PlaceLine place={place} />}
      <ComingRaids place={place} />
      <h3 class="heading">Offers</h3>
      <Offers type={type} neutral={!ours} />
      {type.teaches && <Spells here={here} />}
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
        {!here && <MarchButton to={place.position} />}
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
          <Button
            label={`Recruit a commander for ${recruitPrice} gold`}
            {...context.button({ type: "recruit", commander: commander.id })}
            {...away("recruit")}
          >
            Recruit <Amounts of={{ gold: recruitPrice }} />
          </Button>
        )}
      </div>
    </>
  );
}
