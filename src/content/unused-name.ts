/** "wave_2" leads to "wave_3", "level_09" to "level_10" and "ogre" to "ogre_2", or on until one is free. */
export function unusedName(wanted: string, taken: readonly string[]): string {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  const [, stem = `${wanted}_`, digits = "1"] = /^(.*?)(\d{1,9})$/.exec(wanted) ?? [];
  let name = wanted;
  for (let number = Number(digits) + 1; used.has(name.toLowerCase()); number++) {
    name = stem + String(number).padStart(digits.length, "0");
  }
  return name;
}
