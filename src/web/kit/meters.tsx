import { clamp } from "../../core/numbers.ts";

// Both only picture a number, so put the number itself beside them.

interface MeterProps {
  value: number;
  max: number;
  colour: string;
}

export function Bar({ value, max, colour }: MeterProps) {
  return (
    <div class="bar" aria-hidden="true">
      <i style={{ width: `${clamp(value / (max || 1), 0, 1) * 100}%`, background: colour }} />
    </div>
  );
}

const MAX_PIPS = 10;

export function Pips({ value, max, colour }: MeterProps) {
  const count = Math.min(max, MAX_PIPS);
  const full = Math.ceil((value * count) / max);
  return (
    <div class="pips" style={{ "--colour": colour }} aria-hidden="true">
      {Array.from({ length: count }, (_, pip) => (
        <i key={pip} class={pip < full ? "full" : undefined} />
      ))}
    </div>
  );
}
