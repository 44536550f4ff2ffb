import type { Point } from "../../core/grid.ts";
import { required } from "../../core/required.ts";
import type { Emit } from "../../core/rules.ts";
import type { Faction, WorldNode } from "../components.ts";
import { NEUTRAL, PLAYER } from "../components.ts";
import { heed } from "../diplomacy/relations.ts";
import { tidyRelations } from "../diplomacy/upkeep.ts";
import { removeNode } from "../entities.ts";
import { named, type WorldEvent } from "../events.ts";
import { factionHolding } from "../sides.ts";
import { type EntityId, get } from "../store.ts";
import { isSeat, setSquads, threatsOfFaction, type World } from "../world.ts";
import { rallySurvivors } from "./arc.ts";
import { washBlight } from "./blight.ts";
import { weaken } from "./intent.ts";
import { disbandRaid } from "./raids.ts";
import { judge } from "./victory.ts";

export function liberate(world: World, place: WorldNode, owner: EntityId): void {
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
  tidyRelations(world, emit);
}

/** A faction falls with its boss, whether at its seat or on the march. All its threats go, and all its blight. */
export function collapse(world: World, faction: Faction, from: Point, emit?: Emit<WorldEvent>): void {
  const threats = threatsOfFaction(world, faction.id);
  emit?.({
    type: "faction_collapsed",
    faction: named(faction),
    threats: threats.map((threat) => ({ ...threat })),
  });
  washBlight(world, faction, { threats, from }, emit);
  for (const { id } of threats) removeNode(world, id);
  disband(world, faction, emit);
  if (!judge(world)) rallySurvivors(world, emit);
}

/** The player has won at a hostile node: a captured place is retaken, and a threat is destroyed. */
export function conquer(world: World, node: WorldNode, emit?: Emit<WorldEvent>): void {
  const faction = required(factionHolding(world, node), "faction");
  if (node.category !== "threat") {
    liberate(world, node, PLAYER);
    emit?.({ type: "place_retaken", faction: named(faction), node: { ...node } });
    return;
  }
  emit?.({ type: "threat_destroyed", faction: named(faction), node: { ...node } });
  heed(world, faction, { own: "attacked", others: "rivalAttacked" }, emit);
  if (world.setup.blight.arc.enabled && isSeat(world, node.id)) {
    collapse(world, faction, node.position, emit);
    return;
  }
  washBlight(world, faction, { threats: [node], from: node.position }, emit);
  removeNode(world, node.id);
  if (threatsOfFaction(world, faction.id).length > 0) {
    weaken(world, faction, world.setup.rules.factions.strengthPerThreat, emit);
  } else {
    disband(world, faction, emit);
  }
}
