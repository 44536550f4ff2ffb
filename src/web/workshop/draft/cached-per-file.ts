/** Remembers what is worked out from a file until it is edited, which always gives it new bytes. */
export function cachedPerFile<Rest extends unknown[], Value>(
  work: (bytes: Uint8Array, ...rest: Rest) => Value,
): (bytes: Uint8Array, ...rest: Rest) => Value {
  const known = new WeakMap<Uint8Array, { value: Value }>();
  return (bytes, ...rest) => {
    const found = known.get(bytes) ?? { value: work(bytes, ...rest) };
    known.set(bytes, found);
    return found.value;
  };
}
