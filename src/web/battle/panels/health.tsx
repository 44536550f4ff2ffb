import type { ComponentProps } from "preact";
import type { Fighter } from "../../../battle/fighter.ts";
import { PALETTE } from "../../../core/palette.ts";
import { Pips } from "../../kit/meters.tsx";
import type { BattleInput } from "../orders/battle-input.ts";

export function Gauge({ value, max, colour }: ComponentProps<typeof Pips>) {
  return (
    <span class="battle-health row">
      <Pips value={value} max={max} colour={colour} />
      <b>
        {value}
        <small>/{max}</small>
      </b>
    </span>
  );
}

export function Health({ fighter: { health, profile } }: { fighter: Fighter }) {
  const colour = profile.side === "mob" ? PALETTE.foe : PALETTE.health;
  return <Gauge value={health} max={profile.maxHealth} colour={colour} />;
}

/** What a fighter stands to lose by the end of the round, the order that is pointed at included. */
export function ComingLoss({ input, fighter: { id } }: { input: BattleInput; fighter: Fighter }) {
  const preview = input.preview.value;
  const losses = [preview?.losses.get(id), (preview?.forecast ?? input.forecast.value).losses.get(id)];
  const amount = (losses[0]?.amount ?? 0) + (losses[1]?.amount ?? 0);
  if (amount === 0) return null;
  return (
    <b class="bad battle-loss">{losses.some((loss) => loss?.fatal) ? "Will fall" : `Takes ${amount}`}</b>
  );
}
