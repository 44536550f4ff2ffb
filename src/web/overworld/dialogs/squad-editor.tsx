import { useState } from "preact/hooks";
import {
  experienceFor,
  MAX_SQUAD_UNITS,
  MAX_SQUADS,
  type Squad,
  squadStats,
  unitOf,
} from "../../../army/squad.ts";
import type { Unit } from "../../../army/units.ts";
import { capitalised } from "../../../core/words.ts";
import { settingOf } from "../../../overworld/figures.ts";
import { MAX_NAME_LENGTH } from "../../../overworld/orders/order.ts";
import { hirePrice } from "../../../overworld/prices.ts";
import { squadsOf } from "../../../overworld/world.ts";
import { SquadPortrait } from "../../figures/portrait.tsx";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { useMapContext } from "../controls/context.ts";
import { Amounts } from "../panels/treasury.tsx";
import { DialogFoot } from "./dialog-foot.tsx";
import { Muster } from "./muster.tsx";

/** A unit's place in a squad, or the first free one. */
interface Slot {
  readonly squad: number;
  readonly slot: number;
}

function UnitFace({ unit, note }: { unit: Unit; note?: string }) {
  return (
    <>
      <SquadPortrait role={unit.role} size={32} />
      <span class="grow">
        <b>{unit.name}</b> {note && <span class="gold">{note}</span>}
        <span class="map-caption">
          {unit.health} health, {unit.damage} damage
        </span>
      </span>
    </>
  );
}

function SquadColumn({
  squad,
  chosen,
  choose,
}: {
  squad: Squad;
  chosen?: Slot;
  choose: (slot: Slot) => void;
}) {
  const context = useMapContext();
  const { army } = context.world.setup;
  const { role, level, maxHealth, damage } = squadStats(army, squad);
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
        readOnly={context.controller.watching}
        onChange={({ currentTarget: field }) => {
          if (
            context.controller.act({
              type: "rename",
              commander: context.commander.id,
              squad: squad.id,
              name: field.value,
            })
          )
            field.value = squad.name;
        }}
      />
      <p class="muted">
        {capitalised(role)}, level {level}{" "}
        {nextLevel > squad.experience && `(${squad.experience}/${nextLevel} experience)`}
        <br />
        {squad.health}/{maxHealth} health, {damage} damage
      </p>
      {squad.units.map((id, slot) => (
        <button key={slot} type="button" class="card row map-option" {...slotProps(slot)}>
          <UnitFace unit={unitOf(army, id)} note={slot === 0 ? "leads" : undefined} />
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

function SlotChoices({ squad, slot }: { squad: Squad; slot: number }) {
  const context = useMapContext();
  const { world, commander } = context;
  const { army } = world.setup;
  const held = squad.units[slot];
  const whose = { commander: commander.id, squad: squad.id };
  const hiring = (unit: Unit) =>
    context.button({ type: "hire", ...whose, unit: unit.id, ...(held !== undefined && { slot }) });
  const [barrier, ...others] = army.units.map((unit) => hiring(unit).refusal);
  return (
    <>
      {held !== undefined && (
        <div class="row wrap">
          <b>{unitOf(army, held).name}:</b>
          {slot > 0 && (
            <Button class="small" {...context.button({ type: "promote", ...whose, slot })}>
              Make leader
            </Button>
          )}
          {squadsOf(world, commander.id)
            .filter(({ id }) => id !== squad.id)
            .map(({ id, name }) => (
              <Button
                key={id}
                class="small"
                {...context.button({ type: "transfer", ...whose, slot, toSquad: id })}
              >
                Move to {name}
              </Button>
            ))}
          <Button class="small danger" {...context.button({ type: "dismiss", ...whose, slot })}>
            Dismiss
          </Button>
        </div>
      )}
      <h3 class="heading">{held === undefined ? `Hire for ${squad.name}` : "Hire in its place"}</h3>
      {barrier && others.every((refusal) => refusal === barrier) ? (
        <p class="muted">{barrier}</p>
      ) : (
        <div class="map-columns">
          {army.units.map((unit) => (
            <div key={unit.id} class="card row">
              <UnitFace unit={unit} />
              <Button
                class="small"
                label={`Hire ${unit.name} for ${hirePrice(world, unit)} gold`}
                {...hiring(unit)}
              >
                <Amounts of={{ gold: hirePrice(world, unit) }} />
              </Button>
            </div>
          ))}
        </div>
      )}
    </>
  );
}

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
  const spells = world.setup.army.spells.filter(({ id }) => commander.spells.includes(id));
  return (
    <Dialog title={`${commander.name}'s squads`} width={840} onClose={() => view.open(undefined)}>
      <p class="muted">
        A squad fights in the role of its leader. Spells:{" "}
        {spells.map(({ name }) => name).join(", ") || "none"}. Mana: {commander.mana} of{" "}
        {settingOf(world, commander.id, "maxMana")}.
      </p>
      <div class="map-columns">
        {squads.map((each) => (
          <SquadColumn key={each.id} squad={each} chosen={chosen} choose={choose} />
        ))}
      </div>
      {squad && chosen && <SlotChoices squad={squad} slot={chosen.slot} />}
      {squads.length < MAX_SQUADS && <Muster holder={commander.id} />}
      <DialogFoot />
    </Dialog>
  );
}
