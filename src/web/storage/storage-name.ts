import { pageMark } from "../app/marks.ts";

/**
 * Names whatever the page keeps or locks. Games on one host share their storage, as may all files opened from disk,
 * so an exported game has its id in every name.
 */
export function storageName(part?: string): string {
  const game = pageMark("game");
  return `encroach${game ? `@${game}` : ""}${part ? `-${part}` : ""}`;
}
