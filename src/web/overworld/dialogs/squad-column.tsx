import {
  type Army,
  experienceFor,
  MAX_SQUAD_UNITS,
  perksOf,
  type Squad,
  squadStats,
  unitOf,
} from "../../../army/squad.ts";
import { MAX_NAME_LENGTH } from "../../../overworld/orders/order.ts";
import { BoonRow } from "../../army/boon-row.tsx";
import { GiftLine } from "../../army/cards.tsx";
import { describeBody, followingGift, leadingGift } from "../../army/unit-words.ts";
import { UnitPortrait } from "../../figures/portrait.tsx";
import { useMapContext } from "../controls/context.ts";

/** A unit's place in a squad, or the first free one. */
export interface Slot {
  readonly squad: number;
  readonly slot: number;
}

/** What the unit in a slot gives its squad there. */
function Gives({ army, squad, id, slot }: { army: Army; squad: Squad; id: string; slot: number }) {
  const unit = unitOf(army, id);
  const gift = slot === 0 ? leadingGift(army, unit) : followingGift(unit);
  const repeated = slot > 0 && squad.units.indexOf(id, 1) < slot;
  return (
    <>
      <UnitPortrait unit={unit} size={slot === 0 ? 52 : 36} />
      <span class="grow">
        <b>{unit.name}</b> {slot === 0 && <span class="army-when">leads</span>}
        {gift && !repeated ? (
          <GiftLine gift={gift} />
        ) : (
          <span class="map-caption">
            {describeBody(unit)}
            {gift && `. ${gift.name} counts once.`}
          </span>
        )}
      </span>
    </>
  );
}

interface SquadColumnProps {
  squad: Squad;
  chosen?: Slot;
  choose: (slot: Slot) => void;
}

export function SquadColumn({ squad, chosen, choose }: SquadColumnProps) {
  const { world, controller, commander } = useMapContext();
  const { army } = world.setup;
  const { level, maxHealth, damage } = squadStats(army, squad);
  const nextLevel = experienceFor(army, level + 1);
  const slotProps = (slot: number) => ({
    "aria-pressed": chosen?.squad === squad.id && chosen.slot === slot,
    onClick: () => choose({ squad: squad.id, slot }),
  });
  return (
    <div class="well stack">
      <input
        aria-label={`Name of ${squad.name}`}
        key={squad.name}
        defaultValue={squad.name}
        maxLength={MAX_NAME_LENGTH}
        readOnly={controller.watching}
        onChange={({ currentTarget: field }) => {
          if (controller.act({ type: "rename", commander: commander.id, squad: squad.id, name: field.value }))
            field.value = squad.name;
        }}
      />
      <div class="row">
        <p class="muted grow">
          Level {level} {nextLevel > squad.experience && `(${squad.experience}/${nextLevel} experience)`}
          <br />
          {squad.health}/{maxHealth} health, {damage} damage
        </p>
        <BoonRow boons={perksOf(army, squad)} label={`Perks of ${squad.name}`} />
      </div>
      {squad.units.map((id, slot) => (
        <button key={slot} type="button" class="card row map-option map-slot" {...slotProps(slot)}>
          <Gives army={army} squad={squad} id={id} slot={slot} />
        </button>
      ))}
      {squad.units.length < MAX_SQUAD_UNITS && (
        <button type="button" class="card map-option map-vacancy muted" {...slotProps(squad.units.length)}>
          Room for a unit
        </button>
      )}
    </div>
  );
}
