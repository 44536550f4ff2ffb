import "./diplomacy.css";
import type { Faction } from "../../../overworld/components.ts";
import { CAUSE_WORDS } from "../../../overworld/diplomacy/queries.ts";
import { dealsOf } from "../../../overworld/diplomacy/relations.ts";
import { MOST_DISPOSITION } from "../../../overworld/files/diplomacy.ts";
import { find, get } from "../../../overworld/store.ts";
import { useMapContext } from "../controls/context.ts";
import { Consequences } from "../scenes/consequences.tsx";
import { signed, standingsOf } from "./words.ts";

/** A faction's disposition. The whole row that it stands in opens the parley. */
export function ParleyButton({ faction }: { faction: Faction }) {
  const { world, view } = useMapContext();
  const relation = find(world.relations, faction.id);
  if (!relation || !faction.alive) return null;
  const label = `Parley with the ${faction.name}, disposition ${relation.disposition}`;
  return (
    <button
      type="button"
      class={`parley-button ${relation.disposition < 0 ? "bad" : "good"}`}
      title={label}
      aria-label={label}
      data-landmark={dealsOf(world, faction).length > 0 ? "parley" : undefined}
      onClick={() => view.parleyWith(faction.id)}
    >
      {signed(relation.disposition)}
    </button>
  );
}

export function Standings({ faction }: { faction: Faction }) {
  const { world } = useMapContext();
  const standings = faction.alive && world.relations.length > 0 ? standingsOf(world, faction) : [];
  return standings.length > 0 ? <Consequences of={standings} /> : null;
}

const along = (disposition: number) => `${50 + (50 * disposition) / MOST_DISPOSITION}%`;

/** The scale with its thresholds, and what has moved the faction along it. */
export function Disposition({ faction }: { faction: Faction }) {
  const { world } = useMapContext();
  const { disposition, shifts } = get(world.relations, faction.id);
  const { treatsFrom, alliesFrom, startDisposition } = world.setup.diplomacy;
  const deals = dealsOf(world, faction);
  const thresholds = [
    ...(deals.length > 0 ? [{ at: treatsFrom, name: "Treats" }] : []),
    ...(deals.includes("alliance") ? [{ at: alliesFrom, name: "Allies" }] : []),
  ];
  return (
    <div class="well map-meter">
      <div class="row between">
        <b>Disposition</b>
        <b class={`parley-figure ${disposition < 0 ? "bad" : "good"}`}>{signed(disposition)}</b>
      </div>
      <div class="row parley-scale map-caption">
        {signed(-MOST_DISPOSITION)}
        <div class="grow">
          {thresholds.map(({ at, name }) => (
            <span key={name} style={{ left: along(at) }}>
              {name} from {signed(at)}
            </span>
          ))}
          <i style={{ left: along(disposition) }} />
        </div>
        {signed(MOST_DISPOSITION)}
      </div>
      <ul class="parley-causes muted">
        <li>
          At the start <b>{signed(startDisposition)}</b>
        </li>
        {shifts.map(({ cause, change }) => (
          <li key={cause}>
            {CAUSE_WORDS[cause]} <b class={change < 0 ? "bad" : "good"}>{signed(change)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
