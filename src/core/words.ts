/** "1 move", "3 moves". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Puts each name in place of its `{key}`. A name is never searched for keys, and an unknown key stays. */
export function filledIn(text: string, names: Readonly<Record<string, string>>): string {
  const known = new Map(Object.entries(names));
  return text.replace(/\{(\w+)\}/g, (written, key: string) => known.get(key) ?? written);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
