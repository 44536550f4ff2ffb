import type { Point } from "../core/grid.ts";
import type { BattleEvent } from "./events.ts";

type EventOf<Type extends BattleEvent["type"]> = Extract<BattleEvent, { type: Type }>;

/** One fighter's way from one tile to another. */
export interface Shift {
  readonly id: number;
  readonly how: "moved" | "shoved" | "swapped";
  readonly path: readonly Point[];
}

/** What a run of events does to the board, harm aside. Tiles are the board's own points, so `includes` finds them. */
export interface Changes {
  readonly shifts: readonly Shift[];
  /** Health regained, by fighter's id. */
  readonly gains: ReadonlyMap<number, number>;
  readonly statuses: readonly EventOf<"status_gained">[];
  readonly spread: readonly Point[];
  readonly washed: readonly Point[];
  readonly held: readonly Point[];
  readonly blasts: readonly { readonly at: Point; readonly amount: number }[];
  readonly dug: readonly Point[];
  readonly marks: readonly EventOf<"marked">[];
  readonly freed: readonly Point[];
  readonly lost: readonly Point[];
  readonly opened: readonly Point[];
}

function shiftsOf(event: BattleEvent): Shift[] {
  if (event.type === "moved") return [{ id: event.id, how: event.type, path: event.path }];
  if (event.type === "shoved" && event.from !== event.to)
    return [{ id: event.id, how: event.type, path: [event.from, event.to] }];
  if (event.type !== "swapped") return [];
  return [
    { id: event.id, how: event.type, path: [event.from, event.at] },
    { id: event.other, how: event.type, path: [event.at, event.from] },
  ];
}

export function changesIn(events: readonly BattleEvent[]): Changes {
  const all = <Type extends BattleEvent["type"]>(type: Type) =>
    events.filter((event): event is EventOf<Type> => event.type === type);
  const gains = new Map<number, number>();
  for (const { id, amount } of all("healed")) gains.set(id, (gains.get(id) ?? 0) + amount);
  return {
    shifts: events.flatMap(shiftsOf),
    gains,
    statuses: all("status_gained"),
    spread: all("creep_spread").flatMap(({ tiles }) => tiles),
    washed: all("creep_cleansed").flatMap(({ tiles }) => tiles),
    held: all("creep_held").flatMap(({ tiles }) => tiles),
    blasts: all("blast_set").flatMap(({ tiles, amount }) => tiles.map((at) => ({ at, amount }))),
    dug: all("pit_dug").map(({ at }) => at),
    marks: all("marked"),
    freed: all("captive_freed").map(({ at }) => at),
    lost: all("captive_lost").map(({ at }) => at),
    opened: all("chest_opened").map(({ at }) => at),
  };
}

export const NO_CHANGES = changesIn([]);

/** Where the last of its shifts leaves a fighter. Nothing for one that stays put. */
export function destinationOf(shifts: readonly Shift[], id: number): Point | undefined {
  return shifts.findLast((shift) => shift.id === id)?.path.at(-1);
}
