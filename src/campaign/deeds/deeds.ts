import type { Deed } from "./deeds-file.ts";
import type { Feats } from "./feats.ts";

/** `commanders` are the ids of those who served. */
export function isDone(deed: Deed, feats: Feats, commanders: readonly string[]): boolean {
  return (
    (feats.conquest || !deed.conquest) &&
    (deed.commander === undefined || commanders.includes(deed.commander)) &&
    deed.conditions.every(({ feat, min = 0, max = Number.POSITIVE_INFINITY }) => {
      const count = feats[feat];
      return count !== undefined && count >= min && count <= max;
    })
  );
}
