import { mobBlueprint } from "../../battle/blueprints.ts";
import { factionOf } from "../../battle/content.ts";
import type { Mob } from "../../battle/files/mobs.ts";
import { compileProfile } from "../../battle/profile.ts";
import type { Content } from "../app/context.ts";
import { NestPortrait } from "../battle/creep/nest-portrait.tsx";
import { describeProfile, describeSpread, secondPhaseNote } from "../battle/words/fighters.ts";
import { MobPortrait } from "../figures/portrait.tsx";
import { Entries, type Entry, Topic } from "./entries.tsx";

function mobEntry(content: Content, mob: Mob): Entry {
  const { battle } = content.pack;
  const profile = compileProfile(mobBlueprint(battle, mob), battle.settings);
  const [figures, ...traits] = describeProfile(profile);
  const isNest = battle.settings.factions.some(({ nest }) => nest === mob.mob_id);
  const Portrait = isNest ? NestPortrait : MobPortrait;
  const phase = secondPhaseNote(battle, mob.mob_id);
  return {
    name: mob.display_name,
    picture: <Portrait mob={mob} size={56} content={content} />,
    lines: [
      isNest ? `A nest, with ${profile.maxHealth} health` : figures,
      ...traits,
      mob.spread ? describeSpread(mob.spread) : undefined,
      phase && `${phase.name}: ${phase.text}`,
    ],
  };
}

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
              .map((mob) => mobEntry(content, mob))}
          />
        </Topic>
      ))}
    </>
  );
}
