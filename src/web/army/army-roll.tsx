import "./cards.css";
import { membersOf, perksOf, spellOf } from "../../army/squad.ts";
import { relicsHeld } from "../../campaign/army/queries.ts";
import { squadsOf, type World } from "../../overworld/world.ts";
import { CommanderPortrait } from "../figures/portrait.tsx";
import { commanderLook } from "../overworld/looks.ts";
import { BoonRow } from "./boon-row.tsx";
import { SquadPicture } from "./squad-picture.tsx";

/** The army that has been built: each commander's spells and squads, and the relics. */
export function ArmyRoll({ world }: { world: World }) {
  const { army } = world.setup;
  return (
    <section class="stack" aria-label="Your army">
      <h3 class="heading">Your army</h3>
      {world.commanders.map((commander) => (
        <div key={commander.id} class="row army-roll">
          <CommanderPortrait look={commanderLook(world, commander)} size={44} />
          <p class="grow">
            <b class="row">{commander.name}</b>
            <span class="army-caption">
              {commander.spells.map((id) => spellOf(army, id).name).join(", ")}
            </span>
          </p>
          {squadsOf(world, commander.id).map((squad) => {
            const parts = [...membersOf(army, squad), ...perksOf(army, squad)];
            const words = `${squad.name}: ${parts.map(({ name }) => name).join(", ")}`;
            return (
              <span key={squad.id} role="img" aria-label={words} title={words}>
                <SquadPicture army={army} squad={squad} size={44} />
              </span>
            );
          })}
        </div>
      ))}
      <BoonRow boons={relicsHeld(world)} />
    </section>
  );
}
