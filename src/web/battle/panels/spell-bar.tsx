import helm from "virtual:icon/visored-helm";
import drop from "virtual:icon/water-drop";
import { spellCost, spellRefusal } from "../../../battle/combat/spells.ts";
import type { KnownSpell } from "../../../battle/roster.ts";
import { fullMana } from "../../../battle/setup.ts";
import { PALETTE } from "../../../core/palette.ts";
import type { CommanderLook } from "../../figures/commander-figure.ts";
import { CommanderPortrait } from "../../figures/portrait.tsx";
import { Button } from "../../kit/button.tsx";
import { Emblem, Icon } from "../../kit/icon.tsx";
import { Bar } from "../../kit/meters.tsx";
import type { BattleInput } from "../orders/battle-input.ts";
import { describeSpell, spellLook } from "../spell-look.ts";

const TARGETS = { mob: "Choose a mob", friend: "Choose a friend", tile: "Choose a tile" };

/** The top row of a keyboard. */
const SHORTCUTS = [..."1234567890-="];

/** `many` stand in two rows, and when those are `crowded` they lose their words. */
function sizeOf(count: number): string {
  return count > 6 ? "many crowded" : count > 4 ? "many" : "";
}

function SpellButton({ input, spell, place }: { input: BattleInput; spell: KnownSpell; place: number }) {
  const state = input.controller.state.value;
  const { icon, colour } = spellLook(spell.entry);
  const refusal = input.takesOrders.value ? spellRefusal(state, spell)?.message : "No spell can be cast now.";
  const chosen = input.spell.value?.id === spell.id;
  const prompt = input.aim.value ? "Choose which way" : TARGETS[spell.target];
  return (
    <Button
      class="battle-spell"
      shortcut={SHORTCUTS[place]}
      pressed={chosen}
      refusal={refusal}
      onPress={() => input.toggleSpell(spell)}
    >
      <Emblem colour={refusal ? PALETTE.slate : colour} size={48} icon={icon} />
      <span class="grow" title={describeSpell(spell.entry)}>
        <span class="one-line">{spell.name}</span>
        <span class="battle-effect">{chosen ? prompt : describeSpell(spell.entry)}</span>
      </span>
      <span class="badge battle-mana">
        <Icon outline={drop} size={13} />
        {spellCost(state, spell)}
        <span class="unseen"> mana</span>
      </span>
    </Button>
  );
}

export function SpellBar({ input }: { input: BattleInput }) {
  const { spells } = input.controller.state.value.roster;
  return (
    <section
      class={`battle-spells panel ${sizeOf(spells.length)}`}
      style={{ "--columns": Math.ceil(spells.length / 2) }}
      aria-label="Spells"
      data-landmark="spells"
    >
      {spells.map((spell, index) => (
        <SpellButton key={spell.id} input={input} spell={spell} place={index} />
      ))}
    </section>
  );
}

interface CommanderProps {
  input: BattleInput;
  name: string;
  portrait: CommanderLook | undefined;
}

export function Commander({ input, name, portrait }: CommanderProps) {
  const { mana, setup } = input.controller.state.value;
  const maxMana = fullMana(setup);
  return (
    <section class="battle-commander panel row" aria-label="Commander">
      {portrait ? (
        <CommanderPortrait look={portrait} size={56} />
      ) : (
        <Emblem colour={PALETTE.cyan} size={56} icon={helm} iconSize={40} />
      )}
      <div class="grow">
        <span class="battle-name">{name}</span>
        <div class="row between wrap">
          <span class="muted">Mana</span>
          <b>
            {mana}/{maxMana}
          </b>
        </div>
        <Bar value={input.preview.value?.after.mana ?? mana} max={maxMana} colour={PALETTE.mana} />
      </div>
    </section>
  );
}
