import type { Emit } from "../../core/rules.ts";
import type { WorldEvent } from "../events.ts";
import { get } from "../store.ts";
import type { World } from "../world.ts";
import { clash } from "./clashes.ts";
import { carryOnFeuds, endFeud } from "./feuds.ts";
import { isAlly, isLastEnemy } from "./relations.ts";
import { endTruce } from "./truces.ts";
import { defy, giveUltimatum, withdrawUltimatum } from "./ultimatums.ts";

/** The factions' dealings in an End Turn, once blight has spread and they have acted. */
export function keepUpRelations(world: World, emit?: Emit<WorldEvent>): void {
  if (world.relations.length === 0) return;
  clash(world, emit);
  carryOnFeuds(world, emit);
  for (const { id, truce, ultimatum } of world.relations) {
    const faction = get(world.factions, id);
    if (truce && world.tick >= truce.until) endTruce(world, faction, false, emit);
    if (ultimatum && world.tick >= ultimatum.until) defy(world, faction, ultimatum, emit);
  }
  giveUltimatum(world, emit);
}

/** Drops what has lost its point, after a faction has fallen or become an ally. */
export function tidyRelations(world: World, emit?: Emit<WorldEvent>): void {
  for (const relation of world.relations) {
    const faction = get(world.factions, relation.id);
    const rival = relation.feud && get(world.factions, relation.feud.rival);
    if (rival && (!faction.alive || !rival.alive || isAlly(world, rival.id))) endFeud(world, faction, emit);
    if (!faction.alive || isLastEnemy(world, faction.id)) withdrawUltimatum(world, faction, emit);
  }
}
