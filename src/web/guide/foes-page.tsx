import { abilitiesOf, factionOf } from "../../battle/content.ts";
import type { Content } from "../app/context.ts";
import { MobPortrait } from "../figures/portrait.tsx";
import { Entries, Topic } from "./entries.tsx";

export function FoesPage({ content }: { content: Content }) {
  const { battle } = content.pack;
  const factions = [...new Set(battle.mobs.map((mob) => factionOf(battle, mob)))];
  return (
    <>
      <p>These are their plain figures. Stronger threats and later waves multiply health and damage.</p>
      {factions.map((faction) => (
        <Topic key={faction} title={faction}>
          <p>{battle.settings.factions.find(({ id }) => id === faction)?.description}</p>
          <Entries
            entries={battle.mobs
              .filter((mob) => factionOf(battle, mob) === faction)
              .map((mob) => ({
                name: mob.display_name,
                picture: <MobPortrait mob={mob} size={56} content={content} />,
                lines: [
                  `${mob.max_health} health, ${mob.attack_damage} damage, ${mob.defense} defense, range ${mob.attack_range}, moves ${mob.movement}`,
                  ...abilitiesOf(battle, mob).map(({ name, description }) => `${name}: ${description}`),
                ],
              }))}
          />
        </Topic>
      ))}
    </>
  );
}
