/** Rounded, and at least 1. Counts in thousandths, so that 45 × 0.7 is 31.5 and not just below it. */
export function scaled(amount: number, factor: number): number {
  return Math.max(1, Math.round((amount * Math.round(factor * 1000)) / 1000));
}
