import { PALETTE } from "../../../core/palette.ts";
import { percent } from "../../../core/words.ts";
import type { Faction } from "../../../overworld/components.ts";
import { isAlly } from "../../../overworld/diplomacy/relations.ts";
import type { Mutation } from "../../../overworld/files/mutations.ts";
import { mutationsOf } from "../../../overworld/mutations.ts";
import { factionSpread } from "../../../overworld/prospects.ts";
import { factionTypeOf } from "../../../overworld/setup.ts";
import { useMapContext } from "../controls/context.ts";
import { ParleyButton, Standings } from "../diplomacy/standing.tsx";
import { factionLook } from "../looks.ts";
import { describePlan, describeSpread } from "../words.ts";
import { MapEmblem } from "./map-emblem.tsx";

export function Mutations({ of }: { of: readonly Mutation[] }) {
  return (
    <>
      {of.map(({ id, name, description }) => (
        <p key={id} class="map-caption map-mutation">
          <b>{name}.</b> {description}
        </p>
      ))}
    </>
  );
}

function FactionRow({ faction }: { faction: Faction }) {
  const { world } = useMapContext();
  const { id, name, alive } = faction;
  const { colour, icon } = factionLook(world.setup, name);
  const atWar = alive && !isAlly(world, id);
  const spread = atWar && world.blight && factionSpread(world, id);
  const mutations = atWar ? mutationsOf(world, id) : [];
  return (
    <li class="row map-faction">
      <div class="map-faction-sign">
        <MapEmblem icon={icon} colour={alive ? colour : PALETTE.muted} size={36} />
        <ParleyButton faction={faction} />
      </div>
      <div class="grow">
        <div class="row between">
          <b>{name}</b>
          {spread && (
            <span class="map-caption">
              {factionTypeOf(world.setup, name).blight.name} {percent(spread.share)}
              <span class="unseen"> of the land</span>
            </span>
          )}
        </div>
        <p class="map-caption">
          {spread && <span class={spread.takes > 0 ? "bad" : "good"}>{describeSpread(spread)} </span>}
          {atWar && describePlan(world, faction)}
          {!alive && "Defeated"}
        </p>
        <Standings faction={faction} />
        {/* Told in full, they would push the threats off the panel. Each threat's own panel has their words. */}
        {mutations.length > 0 && (
          <p class="map-caption map-mutation">
            {mutations.map(({ id, name, description }) => (
              <b key={id} title={description}>
                {name}.{" "}
              </b>
            ))}
          </p>
        )}
      </div>
    </li>
  );
}

/** What each faction will do next. */
export function Factions() {
  const { world } = useMapContext();
  return (
    <ul class="stack" aria-label="Factions" data-landmark="factions">
      {world.factions.map((faction) => (
        <FactionRow key={faction.id} faction={faction} />
      ))}
    </ul>
  );
}
