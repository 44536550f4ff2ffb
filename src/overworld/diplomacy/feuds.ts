import type { Emit } from "../../core/rules.ts";
import { isHeldBack } from "../blight/outlook.ts";
import type { Faction } from "../components.ts";
import { named, type WorldEvent } from "../events.ts";
import { type EntityId, get, put } from "../store.ts";
import type { World } from "../world.ts";
import { heed } from "./relations.ts";

export function isSetUpon({ relations }: World, faction: EntityId): boolean {
  return relations.some(({ feud }) => feud?.rival === faction);
}

/** A feud hurts the rival each turn, as a lost threat does. A turn in which it is hurt already does not count. */
export function beginFeud(world: World, faction: Faction, rival: Faction, emit?: Emit<WorldEvent>): void {
  const until = world.tick + world.setup.diplomacy.feudTurns + Number(isHeldBack(world, rival.id));
  get(world.relations, faction.id).feud = { until, rival: rival.id };
  put(world.heldBack, { id: rival.id });
  heed(world, faction, { own: "hired" }, emit);
  heed(world, rival, { own: "setUpon" }, emit);
}

export function endFeud(world: World, faction: Faction, emit?: Emit<WorldEvent>): void {
  const relation = get(world.relations, faction.id);
  if (!relation.feud) return;
  emit?.({
    type: "feud_ended",
    faction: named(faction),
    rival: named(get(world.factions, relation.feud.rival)),
  });
  relation.feud = undefined;
}

export function carryOnFeuds(world: World, emit?: Emit<WorldEvent>): void {
  for (const { id, feud } of world.relations) {
    if (feud && world.tick < feud.until) put(world.heldBack, { id: feud.rival });
    else endFeud(world, get(world.factions, id), emit);
  }
}
