/** For lookups that checked content or the rules guarantee: a miss is a bug, not bad input. */
export function required<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`Missing ${what}`);
  return value;
}
