import { useMemo } from "preact/hooks";
import { BoonRow } from "../../army/boon-row.tsx";
import type { BattleInput } from "../orders/battle-input.ts";

/** The army's relics and its commander's trait, which flash as they act. */
export function Boons({ input }: { input: BattleInput }) {
  const { boons = [] } = input.controller.state.value.setup;
  const acted = input.acted.value;
  const flashing = useMemo(
    () => boons.filter(({ id }) => acted.some(({ trait }) => trait === id)).map(({ name }) => name),
    [boons, acted],
  );
  if (boons.length === 0) return null;
  return (
    <div class="battle-boons">
      <BoonRow boons={boons} flashing={flashing} />
    </div>
  );
}
