import { mobBlueprint } from "../../battle/blueprints.ts";
import { factionOf } from "../../battle/content.ts";
import { compileProfile } from "../../battle/profile.ts";
import type { Content } from "../app/context.ts";
import { describeProfile } from "../battle/words/fighters.ts";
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
                lines: describeProfile(compileProfile(mobBlueprint(battle, mob), battle.settings)),
              }))}
          />
        </Topic>
      ))}
    </>
  );
}
