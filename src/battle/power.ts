/** To the nearest 256th of a power of 0 or more. By square roots, which unlike `**` are the same in every engine. */
export function power(base: number, exponent: number): number {
  let result = 1;
  const steps = Math.round(exponent * 256);
  for (let whole = steps >> 8; whole > 0; whole--) result *= base;
  let root = base;
  for (let rest = steps & 255; rest > 0; rest = (rest << 1) & 255) {
    root = Math.sqrt(root);
    if (rest & 128) result *= root;
  }
  return result;
}
