import { clamp } from "../../core/numbers.ts";

/** A number that can be turned. */
export interface Dial {
  readonly field: string;
  readonly from: number;
  readonly step: number;
  readonly lowest: number;
  readonly highest: number;
  /** Left out, the search finds out. */
  readonly moreIsEasier?: boolean;
  /** False for a value that the rest of the content rules out. */
  readonly accepts?: (value: number) => boolean;
}

/** The nearest value that the dial has. */
export function onDial({ step, lowest, highest }: Dial, value: number): number {
  // Without the rounding, three steps of 0.1 would be written as 0.30000000000000004.
  return clamp(Number((Math.round(value / step) * step).toPrecision(12)), lowest, highest);
}

/** Twice or half the value, or as far that way as is accepted. At a limit it is the value itself. */
export function turned(dial: Dial, value: number, way: 1 | -1): number {
  const leap = value * way > 0 ? Math.abs(value) : Math.abs(value) / 2;
  for (let distance = Math.max(leap, dial.step); ; distance = Math.max(distance / 2, dial.step)) {
    const next = onDial(dial, value + way * distance);
    if (next === value || (dial.accepts?.(next) ?? true)) return next;
    if (distance === dial.step) return value;
  }
}

/** For a number that need not be whole: a power of ten, at most a fiftieth of it. */
export function decimalStep(value: number): number {
  return value === 0 ? 0.01 : 10 ** Math.floor(Math.log10(Math.abs(value) / 50));
}
