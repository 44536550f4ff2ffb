import ICONS from "virtual:icons";
import type { IconName } from "../../content/art-names.ts";

const OUTLINES: ReadonlyMap<string, string> = new Map(Object.entries(ICONS));

/** `wanted` if the game carries that picture, else `fallback`. */
export function iconOr(wanted: string | undefined, fallback: string): string {
  return wanted !== undefined && OUTLINES.has(wanted) ? wanted : fallback;
}

/** The outline of an icon that a pack names, for `Icon` or `drawIcon`. */
export function outlineOf(icon: string | undefined, fallback: IconName = "dread-skull"): string {
  return OUTLINES.get(icon ?? "") ?? ICONS[fallback];
}
