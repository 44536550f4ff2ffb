import { spellOf } from "../../../army/squad.ts";
import { entryOf, spellLimit } from "../../../campaign/army/queries.ts";
import { settingOf } from "../../../overworld/figures.ts";
import { BoonRow } from "../../army/boon-row.tsx";
import { GiftLine } from "../../army/cards.tsx";
import { describeSpell } from "../../battle/spell-look.ts";
import { CommanderPortrait } from "../../figures/portrait.tsx";
import { useMapContext } from "../controls/context.ts";
import { commanderLook } from "../looks.ts";

export function CommanderSummary() {
  const { world, commander } = useMapContext();
  const trait = entryOf(world, commander)?.trait;
  const spells = commander.spells.map((id) => spellOf(world.setup.army, id));
  return (
    <div class="row wrap map-leader">
      <CommanderPortrait look={commanderLook(world, commander)} size={52} />
      <p class="grow">
        {trait && <GiftLine gift={{ name: trait.name, text: trait.description }} />}
        <span class="muted">
          Spells ({spells.length} of {spellLimit(world, commander)}):{" "}
          {spells.map(({ name }) => name).join(", ") || "none"}. Mana: {commander.mana} of{" "}
          {settingOf(world, commander.id, "maxMana")}.
        </span>
      </p>
      <BoonRow
        label="Spells"
        boons={spells.map((spell) => ({
          name: spell.name,
          icon: spell.icon ?? "spell-book",
          description: `${describeSpell(spell)} (${spell.mana} mana)`,
        }))}
      />
    </div>
  );
}
