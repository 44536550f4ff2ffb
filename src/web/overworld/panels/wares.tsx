import { useState } from "preact/hooks";
import type { Spell } from "../../../army/spells.ts";
import { spellOf } from "../../../army/squad.ts";
import { keepsakeAt, spellsTaught, spellsToForget, unitsForHire } from "../../../campaign/army/queries.ts";
import { samePoint } from "../../../core/grid.ts";
import type { WorldNode } from "../../../overworld/components.ts";
import { hirePrice, spellPrice } from "../../../overworld/prices.ts";
import { CardFace, GiftLine, relicCard, spellCard, unitCard } from "../../army/cards.tsx";
import { leadingGift } from "../../army/unit-words.ts";
import { Button } from "../../kit/button.tsx";
import { useMapContext } from "../controls/context.ts";
import { Amounts } from "./treasury.tsx";

/** A commander with no room for it is asked what to forget. */
function Lesson({ spell, here }: { spell: Spell; here: boolean }) {
  const { world, commander, button } = useMapContext();
  const [asking, ask] = useState(false);
  const learning = (forget?: string) =>
    button({ type: "learn", commander: commander.id, spell: spell.id, ...(forget && { forget }) });
  const known = spellsToForget(world, commander).filter((id) => id !== undefined);
  const price = spellPrice(world, spell);
  return (
    <div class="stack">
      <div class="row army-entry">
        <CardFace card={{ ...spellCard(spell), caption: `${spell.mana} mana` }} size={36} />
        <Button
          class="small"
          label={`Learn ${spell.name} for ${price} gold`}
          {...learning(known[0])}
          {...(known.length > 0 && { onPress: () => ask(!asking), pressed: asking })}
          {...(!here && { refusal: `${commander.name} must be here to learn it.` })}
        >
          <Amounts of={{ gold: price }} />
        </Button>
      </div>
      {asking && known.length > 0 && (
        <div class="well row wrap">
          {known.map((id) => (
            <Button key={id} class="small" {...learning(id)}>
              Forget {spellOf(world.setup.army, id).name}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

/** What only this place has: its relic, its spells and its units. */
export function Wares({ place }: { place: WorldNode }) {
  const { world, commander } = useMapContext();
  const { army } = world.setup;
  const [relic, spells, units] = [
    keepsakeAt(world, place),
    spellsTaught(world, place),
    unitsForHire(world, place),
  ];
  const unknown = spells.filter(({ id }) => !commander.spells.includes(id));
  return (
    <>
      {relic && (
        <div class="well row army-entry">
          <CardFace card={{ ...relicCard(relic), caption: "if claimed" }} size={36} />
        </div>
      )}
      {spells.length > 0 && <h3 class="heading">Spells</h3>}
      {spells.length > 0 && unknown.length === 0 && (
        <p class="muted">{commander.name} knows all that it teaches.</p>
      )}
      {unknown.map((spell) => (
        <Lesson
          key={`${commander.id} ${spell.id}`}
          spell={spell}
          here={samePoint(commander.position, place.position)}
        />
      ))}
      {units.length > 0 && <h3 class="heading">For hire</h3>}
      {units.map((unit) => (
        <div key={unit.id} class="row army-entry">
          <CardFace
            card={{
              ...unitCard(army, unit),
              caption: `${hirePrice(world, unit)} gold`,
              body: <GiftLine gift={leadingGift(army, unit)} />,
            }}
            size={36}
          />
        </div>
      ))}
    </>
  );
}
