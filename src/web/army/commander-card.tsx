import type { Army } from "../../army/squad.ts";
import type { CommanderEntry } from "../../overworld/files/commanders.ts";
import { describeSpell } from "../battle/spell-look.ts";
import { CommanderPortrait, SquadPortrait } from "../figures/portrait.tsx";
import { type Card, GiftLine } from "./cards.tsx";

/** Units that the army lacks are left out, since the workshop shows entries that are half written. */
function Company({ army, squads }: { army: Army; squads: CommanderEntry["squads"] }) {
  return (
    <span class="army-company">
      {squads.map((ids, index) => {
        const units = ids.flatMap((id) => army.units.filter((unit) => unit.id === id));
        const [leader] = units;
        const names = units.map(({ name }) => name).join(", ");
        return (
          leader && (
            <span key={index} role="img" aria-label={names} title={names}>
              <SquadPortrait role={leader.role} units={units} size={44} />
              <span class="army-caption one-line">{leader.name}</span>
            </span>
          )
        );
      })}
    </span>
  );
}

export function commanderCard(army: Army, entry: CommanderEntry, squads = entry.squads): Card {
  const { name, portrait, trait } = entry;
  const spell = army.spells.find(({ id }) => id === entry.spell);
  return {
    name,
    caption: "",
    colour: portrait.colour,
    picture: (size) => <CommanderPortrait look={portrait} size={size} />,
    body: (
      <>
        <GiftLine gift={{ name: trait.name, text: trait.description }} />
        {spell && <GiftLine when="Spell" gift={{ name: spell.name, text: describeSpell(spell) }} />}
        <Company army={army} squads={squads} />
      </>
    ),
  };
}
