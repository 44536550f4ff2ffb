import { plainSquad } from "../../army/squad.ts";
import { ROLES, type Role } from "../../army/units.ts";
import { squadBlueprint } from "../../battle/blueprints.ts";
import { compileProfile } from "../../battle/profile.ts";
import { PALETTE } from "../../core/palette.ts";
import { percent } from "../../core/words.ts";
import type { Content } from "../app/context.ts";
import { OBJECTIVE_ICONS } from "../battle/objectives/icons.ts";
import { describeSpell, spellLook } from "../battle/spell-look.ts";
import { describeProfile } from "../battle/words/fighters.ts";
import { SquadPortrait } from "../figures/portrait.tsx";
import { Emblem } from "../kit/icon.tsx";
import { Entries, type Entry, Topic } from "./entries.tsx";

function squadEntry({ army, battle }: Content["pack"], role: Role): Entry {
  const profile = compileProfile(squadBlueprint(army, plainSquad(army, 0, role)), battle.settings);
  return {
    name: `${profile.name} (${role})`,
    picture: <SquadPortrait role={role} size={56} />,
    lines: describeProfile(profile),
  };
}

export function BattlePage({ content: { pack } }: { content: Content }) {
  const { army } = pack;
  const { settings } = pack.battle;
  const tactics = {
    "Melee blows": "They go in a direction. Shove the mob, and it hits whoever is there, other mobs too.",
    Shots: "They follow their target until it is out of range or behind a wall.",
    Cover: `Takes ${settings.coverDefense} off each blow that is not piercing.`,
    Pits: `A mob of tier ${settings.pitTier} or less that is shoved in dies, and its loot is lost.`,
    "Blocked shoves": `The mob and whoever blocks it each take ${settings.collisionDamage}.`,
    Blasts: "An orange burst on a tile goes off as the round ends, on friend or foe.",
    Marks: `The next wave arrives on them. Whoever stands on one takes ${settings.arrivalDamage}.`,
  };
  return (
    <>
      <Topic title="A round">
        <p>
          Mobs move first and show what they will do. Then you move each squad, attack with it, and cast one
          spell. When you end the round, the mobs strike in the order of their numbers. There are no dice:
          what the preview says is what happens, and you can undo until the round ends.
        </p>
        <p>
          {settings.objectives.length === 0 && "Kill every wave to win. "}
          You lose with your last squad, with your banner or wagon if you have one, or when the rounds run
          out. A win with it untouched pays {percent(settings.untouchedBonus)} more.
        </p>
      </Topic>
      {settings.objectives.length > 0 && (
        <Topic title="Objectives">
          <Entries
            entries={settings.objectives.map(({ id, name, description }) => ({
              name,
              picture: <Emblem colour={PALETTE.cyan} icon={OBJECTIVE_ICONS[id]} size={44} />,
              lines: [description],
            }))}
          />
          {settings.goals.length > 0 && (
            <p>A star marks an optional goal. Reach it and win, and it pays too.</p>
          )}
        </Topic>
      )}
      {settings.factions.some(({ nest }) => nest !== undefined) && (
        <Topic title="Creep">
          <p>
            Nests never attack. They spread creep into the hatched tiles as each round ends, and then it harms
            the squads on it and heals the mobs. Destroy a nest: its own creep is washed away, and all the
            rest is held back for the round.
          </p>
        </Topic>
      )}
      <Topic title="Turning the tables">
        <Entries entries={Object.entries(tactics).map(([name, line]) => ({ name, lines: [line] }))} />
      </Topic>
      <Topic title="Squads">
        <Entries entries={ROLES.map((role) => squadEntry(pack, role))} />
        <p>
          Kills give experience, and each level adds {army.levels.health} health and {army.levels.damage}{" "}
          damage.
        </p>
      </Topic>
      <Topic title="Spells">
        <Entries
          entries={army.spells.map((spell) => ({
            name: spell.name,
            picture: <Emblem {...spellLook(spell)} size={44} iconSize={30} />,
            lines: [`${describeSpell(spell)}. Costs ${spell.mana} of ${army.maxMana} mana.`],
          }))}
        />
      </Topic>
    </>
  );
}
