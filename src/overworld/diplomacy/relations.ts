import { clamp } from "../../core/numbers.ts";
import type { Emit } from "../../core/rules.ts";
import type { Faction } from "../components.ts";
import { named, type WorldEvent } from "../events.ts";
import { type Bargainer, type Cause, type Deal, MOST_DISPOSITION } from "../files/diplomacy.ts";
import { type EntityId, find, put } from "../store.ts";
import type { World } from "../world.ts";

export function openRelations(world: World): void {
  const { enabled, startDisposition: disposition } = world.setup.diplomacy;
  for (const { id } of enabled ? world.factions : [])
    put(world.relations, { id, disposition, shifts: [], deals: 0, allied: false });
}

/** Nothing for a faction that never bargains. */
export function bargainerOf({ setup }: World, { name }: Pick<Faction, "name">): Bargainer | undefined {
  return setup.diplomacy.enabled
    ? setup.diplomacy.factions.find(({ faction }) => faction === name)
    : undefined;
}

/** What a faction can be asked for. A feud acts only on blight, so without any there is none. */
export function dealsOf(world: World, faction: Pick<Faction, "name">): Deal[] {
  return [...new Set(bargainerOf(world, faction)?.deals)].filter((deal) => deal !== "feud" || world.blight);
}

export function isAlly({ relations }: World, faction: EntityId): boolean {
  return find(relations, faction)?.allied ?? false;
}

/** The End Turns that a truce has left to run, or 0. */
export function truceTurnsLeft({ relations, tick }: World, faction: EntityId): number {
  return (find(relations, faction)?.truce?.until ?? tick) - tick;
}

export function hasTruce({ relations }: World, faction: EntityId): boolean {
  return find(relations, faction)?.truce !== undefined;
}

/** The factions that have yet to be destroyed or won over. */
export function enemiesOf(world: World): Faction[] {
  return world.factions.filter(({ id, alive }) => alive && !isAlly(world, id));
}

export function isLastEnemy(world: World, faction: EntityId): boolean {
  const enemies = enemiesOf(world);
  return enemies.length === 1 && enemies[0]?.id === faction;
}

/** What a cause does to this faction's disposition. */
export function shiftFor(world: World, faction: Faction, cause: Exclude<Cause, "scene">): number {
  return bargainerOf(world, faction)?.shifts[cause] ?? world.setup.diplomacy.shifts[cause] ?? 0;
}

export function moveDisposition(
  world: World,
  faction: Faction,
  cause: Cause,
  by: number,
  emit?: Emit<WorldEvent>,
): void {
  const relation = find(world.relations, faction.id);
  if (!relation || !faction.alive) return;
  const disposition = clamp(relation.disposition + by, -MOST_DISPOSITION, MOST_DISPOSITION);
  const change = disposition - relation.disposition;
  if (change === 0) return;
  const before = relation.shifts.find((shift) => shift.cause === cause);
  relation.disposition = disposition;
  relation.shifts = [
    ...relation.shifts.filter((shift) => shift !== before),
    { cause, change: (before?.change ?? 0) + change },
  ];
  emit?.({ type: "disposition_changed", faction: named(faction), cause, change, disposition });
}

type Shift = Exclude<Cause, "scene">;

/** Something done to one faction moves it by `own`, and each of the rest by `others`. */
export function heed(
  world: World,
  faction: Faction,
  { own, others }: { own?: Shift; others?: Shift },
  emit?: Emit<WorldEvent>,
): void {
  for (const each of world.factions) {
    const cause = each.id === faction.id ? own : others;
    if (cause) moveDisposition(world, each, cause, shiftFor(world, each, cause), emit);
  }
}
