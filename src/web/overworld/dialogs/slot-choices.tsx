import { useEffect, useRef } from "preact/hooks";
import { type Squad, unitOf } from "../../../army/squad.ts";
import type { Unit } from "../../../army/units.ts";
import { unitsForHire } from "../../../campaign/army/queries.ts";
import { required } from "../../../core/required.ts";
import { hirePrice } from "../../../overworld/prices.ts";
import { nodeAt, squadsOf } from "../../../overworld/world.ts";
import { CardFace, unitCard } from "../../army/cards.tsx";
import { leadingGift } from "../../army/unit-words.ts";
import { Button } from "../../kit/button.tsx";
import { useMapContext } from "../controls/context.ts";
import { Amounts } from "../panels/treasury.tsx";

interface SlotProps {
  squad: Squad;
  slot: number;
}

/** All that the chosen unit can do, and where else it could stand. */
function Posting({ squad, slot, unit }: SlotProps & { unit: Unit }) {
  const { world, commander, button } = useMapContext();
  const { army } = world.setup;
  const whose = { commander: commander.id, squad: squad.id, slot };
  const leader = unitOf(army, required(squad.units[0], "squad leader"));
  const [now, next] = [leadingGift(army, leader).name, leadingGift(army, unit).name];
  return (
    <div class="card row wrap map-posting">
      <div class="row army-entry">
        <CardFace card={unitCard(army, unit)} size={64} />
      </div>
      <div class="row wrap">
        {unit !== leader && (
          <Button class="small" {...button({ type: "promote", ...whose })}>
            Make leader
            {now !== next && (
              <span class="gold">
                {next}, not {now}
              </span>
            )}
          </Button>
        )}
        {squadsOf(world, commander.id)
          .filter(({ id }) => id !== squad.id)
          .map(({ id, name }) => (
            <Button key={id} class="small" {...button({ type: "transfer", ...whose, toSquad: id })}>
              Move to {name}
            </Button>
          ))}
        <Button class="small danger" {...button({ type: "dismiss", ...whose })}>
          Dismiss
        </Button>
      </div>
    </div>
  );
}

/** `asked` once the player has chosen the slot. */
export function SlotChoices({ squad, slot, asked }: SlotProps & { asked: boolean }) {
  const { world, commander, button } = useMapContext();
  const { army } = world.setup;
  const held = squad.units[slot];
  const place = nodeAt(world, commander.position);
  const stock = place ? unitsForHire(world, place) : [];
  const choices = useRef<HTMLDivElement>(null);
  // They lie under the squad, which in a low window is below the fold.
  useEffect(() => {
    const low = (choices.current?.getBoundingClientRect().top ?? 0) > (innerHeight * 2) / 3;
    if (asked || (low && stock.length > 0 && held === undefined))
      choices.current?.scrollIntoView({ block: "nearest" });
  }, [squad.id, slot, asked]);
  const hiring = (unit: Unit) =>
    button({
      type: "hire",
      commander: commander.id,
      squad: squad.id,
      unit: unit.id,
      ...(held !== undefined && { slot }),
    });
  return (
    <div ref={choices} class="stack map-slot-choices">
      {held !== undefined && <Posting squad={squad} slot={slot} unit={unitOf(army, held)} />}
      <h3 class="heading">{held === undefined ? `Hire for ${squad.name}` : "Hire in its place"}</h3>
      {stock.length === 0 ? (
        <p class="muted">{hiring(required(army.units[0], "unit")).refusal}</p>
      ) : (
        <div class="army-list map-hires">
          {stock.map((unit) => (
            <div key={unit.id} class="card row army-entry">
              <CardFace card={unitCard(army, unit)} />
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
    </div>
  );
}
