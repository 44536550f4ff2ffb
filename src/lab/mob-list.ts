import * as z from "zod";
import { compareText } from "../core/order.ts";

/** One key for the same mobs in any order. It is JSON because an id may hold any character. */
export function formatMobList(mobs: readonly string[]): string {
  return JSON.stringify(mobs.toSorted(compareText));
}

export function parseMobList(key: string): string[] {
  return z.array(z.string()).parse(JSON.parse(key));
}

/** "3 × gremlin_basic, gremlin_warrior". */
export function describeMobs(mobs: readonly string[]): string {
  const kinds = [...new Set(mobs)].map((mob) => {
    const count = mobs.filter((other) => other === mob).length;
    return count === 1 ? mob : `${count} × ${mob}`;
  });
  return kinds.join(", ") || "no mobs";
}
