import { required } from "../../core/required.ts";
import type { Emit } from "../../core/rules.ts";
import type { Faction, WorldNode } from "../components.ts";
import { NEUTRAL, PLAYER } from "../components.ts";
import { removeNode } from "../entities.ts";
import { named, type WorldEvent } from "../events.ts";
import { factionHolding } from "../sides.ts";
import { type EntityId, get } from "../store.ts";
import { setSquads, type World } from "../world.ts";
import { weaken } from "./intent.ts";
import { disbandRaid } from "./raids.ts";

function liberate(world: World, place: WorldNode, owner: EntityId): void {
  place.owner = owner;
  place.intensity = 0;
  setSquads(world, place.id, []);
}

function disband(world: World, faction: Faction, emit?: Emit<WorldEvent>): void {
  faction.alive = false;
  faction.strength = 0;
  faction.intent = "idle";
  get(world.territories, faction.id).tiles = [];
  emit?.({ type: "faction_defeated", faction: named(faction) });
  for (const raid of world.raids.filter((launched) => launched.faction === faction.id)) {
    disbandRaid(world, raid, emit);
  }
  for (const place of world.nodes.filter(({ owner }) => owner === faction.id)) {
    liberate(world, place, NEUTRAL);
    emit?.({ type: "place_freed", faction: named(faction), node: { ...place } });
  }
}

/** The player has won at a hostile node: a captured place is retaken, and a threat is destroyed. */
export function conquer(world: World, node: WorldNode, emit?: Emit<WorldEvent>): void {
  const faction = required(factionHolding(world, node), "faction");
  if (node.category !== "threat") {
    liberate(world, node, PLAYER);
    emit?.({ type: "place_retaken", faction: named(faction), node: { ...node } });
    return;
  }
  removeNode(world, node.id);
  emit?.({ type: "threat_destroyed", faction: named(faction), node: { ...node } });
  if (world.nodes.some(({ owner, category }) => owner === faction.id && category === "threat")) {
    weaken(world, faction, world.setup.rules.factions.strengthPerThreat, emit);
  } else {
    disband(world, faction, emit);
  }
}
