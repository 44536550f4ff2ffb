import helm from "virtual:icon/visored-helm";
import drop from "virtual:icon/water-drop";
import type { Spell } from "../../../army/spells.ts";
import { spellRefusal } from "../../../battle/combat/spells.ts";
import { PALETTE } from "../../../core/palette.ts";
import { Button } from "../../kit/button.tsx";
import { Emblem, Icon } from "../../kit/icon.tsx";
import { Bar } from "../../kit/meters.tsx";
import { FRIEND } from "../board/draw-pieces.ts";
import type { Command } from "../orders/command.ts";
import { describeSpell, spellLook } from "../spell-look.ts";

const TARGETS = { mob: "Choose a mob", friend: "Choose a friend", tile: "Choose a tile" };

function SpellButton({ command, spell, shortcut }: { command: Command; spell: Spell; shortcut: string }) {
  const state = command.controller.state.value;
  const { icon, colour } = spellLook(spell);
  const refusal = command.takesOrders.value
    ? spellRefusal(state, spell)?.message
    : "No spell can be cast now.";
  const chosen = command.spell.value === spell;
  const prompt = command.aim.value ? "Choose which way" : TARGETS[spell.target];
  return (
    <Button
      class="battle-spell"
      shortcut={shortcut}
      pressed={chosen}
      refusal={refusal}
      onPress={() => command.toggleSpell(spell)}
    >
      <Emblem colour={refusal ? "#66759A" : colour} size={48}>
        <Icon outline={icon} size={34} />
      </Emblem>
      <span class="grow">
        <span class="battle-line">{spell.name}</span>
        <span class="battle-effect">{chosen ? prompt : describeSpell(spell)}</span>
      </span>
      <span class="badge battle-mana">
        <Icon outline={drop} size={13} />
        {spell.mana}
        <span class="unseen"> mana</span>
      </span>
    </Button>
  );
}

export function SpellBar({ command }: { command: Command }) {
  const { spells } = command.controller.state.value.setup;
  return (
    <section class="battle-spells panel" aria-label="Spells" data-landmark="spells">
      {spells.map((spell, index) => (
        <SpellButton key={spell.id} command={command} spell={spell} shortcut={`${index + 1}`} />
      ))}
    </section>
  );
}

export function Commander({ command, name }: { command: Command; name: string }) {
  const { mana, setup } = command.controller.state.value;
  const { maxMana } = setup.army;
  return (
    <section class="battle-commander panel row" aria-label="Commander">
      <Emblem colour={FRIEND} size={56}>
        <Icon outline={helm} size={40} />
      </Emblem>
      <div class="grow">
        <span class="battle-name">{name}</span>
        <div class="row between wrap">
          <span class="muted">Mana</span>
          <b>
            {mana}/{maxMana}
          </b>
        </div>
        <Bar value={command.plan.value?.after.mana ?? mana} max={maxMana} colour={PALETTE.mana} />
      </div>
    </section>
  );
}
