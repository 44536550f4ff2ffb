import type { Wave } from "../../../battle/files/waves.ts";
import { factionsSending } from "../../../battle/waves/line-up.ts";
import type { Draft } from "../draft/draft.ts";

export function chosenFaction(draft: Draft, wave: Wave): string {
  const { battle } = draft.checked.value.pack;
  const factions = factionsSending(battle, wave);
  return draft.selected("faction", factions) ?? factions[0] ?? battle.settings.defaultFaction;
}
