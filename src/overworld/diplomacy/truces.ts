import type { Emit } from "../../core/rules.ts";
import { type Faction, PLAYER } from "../components.ts";
import { named, type WorldEvent } from "../events.ts";
import { setStance } from "../sides.ts";
import { get } from "../store.ts";
import { marchIfLast } from "../systems/arc.ts";
import { disbandRaid } from "../systems/raids.ts";
import type { World } from "../world.ts";
import { heed } from "./relations.ts";

/** Whatever the faction had announced or demanded is called off. */
export function makePeace(world: World, faction: Faction, emit?: Emit<WorldEvent>): void {
  setStance(world, PLAYER, faction.id, "peaceful");
  get(world.relations, faction.id).ultimatum = undefined;
  for (const raid of world.raids.filter((launched) => launched.faction === faction.id))
    disbandRaid(world, raid, emit);
}

export function beginTruce(world: World, faction: Faction, emit?: Emit<WorldEvent>): void {
  get(world.relations, faction.id).truce = { until: world.tick + world.setup.diplomacy.truceTurns };
  makePeace(world, faction, emit);
  heed(world, faction, { own: "truce", others: "rivalCourted" }, emit);
}

export function endTruce(world: World, faction: Faction, broken: boolean, emit?: Emit<WorldEvent>): void {
  get(world.relations, faction.id).truce = undefined;
  setStance(world, PLAYER, faction.id, "hostile");
  emit?.({ type: "truce_ended", faction: named(faction), broken });
  heed(world, faction, broken ? { own: "truceBroken", others: "truceBroken" } : { own: "truceKept" }, emit);
  marchIfLast(world, emit);
}
