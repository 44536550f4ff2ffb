import { MAX_SQUADS, plainSquad, type Squad, unitOf } from "../../army/squad.ts";
import type { Role } from "../../army/units.ts";
import { sumBy } from "../../core/numbers.ts";
import type { Commander } from "../components.ts";
import { addSquad } from "../entities.ts";
import { type Named, named } from "../events.ts";
import { type EntityId, find } from "../store.ts";
import { servicesAt } from "../systems/upkeep.ts";
import { nodeAt, playerSquads, setSquads, squadsOf, type World } from "../world.ts";
import { type OrderOf, type Plan, refuse, type WorldRejection } from "./order.ts";
import { paying } from "./paying.ts";

function refuseWhenFull(world: World, holder: Named): WorldRejection | undefined {
  if (squadsOf(world, holder.id).length < MAX_SQUADS) return undefined;
  return refuse("limit_reached", `${holder.name} has no room for more than ${MAX_SQUADS} squads.`);
}

function handOver(world: World, squad: Squad, from: EntityId, to: EntityId): void {
  const staying = squadsOf(world, from).filter(({ id }) => id !== squad.id);
  setSquads(world, from, staying);
  setSquads(world, to, [...squadsOf(world, to), squad]);
}

const NOT_YOURS = refuse("wrong_place", "Only your own places can be garrisoned.");

export function planGarrison(world: World, commander: Commander, squad: Squad, node: EntityId): Plan {
  const place = find(world.nodes, node);
  if (place?.owner !== "player") return NOT_YOURS;
  return (
    refuseWhenFull(world, place) ??
    ((emit) => {
      handOver(world, squad, commander.id, place.id);
      emit?.({
        type: "garrison_assigned",
        commander: named(commander),
        squad: named(squad),
        node: { ...place },
      });
    })
  );
}

/** Squads are fetched in person. Otherwise one army could attack by day and guard every town by night. */
export function planWithdraw(world: World, commander: Commander, squadId: EntityId): Plan {
  const place = nodeAt(world, commander.position);
  const squad = place && squadsOf(world, place.id).find(({ id }) => id === squadId);
  if (place?.owner !== "player" || !squad) {
    return refuse("wrong_place", `${commander.name} must stand on the place that this squad guards.`);
  }
  return (
    refuseWhenFull(world, commander) ??
    ((emit) => {
      handOver(world, squad, place.id, commander.id);
      emit?.({
        type: "garrison_removed",
        commander: named(commander),
        squad: named(squad),
        node: { ...place },
      });
    })
  );
}

/** In gold. A player with no squad left pays nothing, and so is never stuck. */
export function musterPrice(world: World, role: Role): number {
  if (playerSquads(world).length === 0) return 0;
  const { army, rules } = world.setup;
  const worth = sumBy(plainSquad(army, 0, role).units, (id) => unitOf(army, id).price);
  return Math.round(worth * rules.commanders.musterShare);
}

export function canMusterAt(world: World, { position }: Pick<Commander, "position">): boolean {
  return nodeAt(world, position)?.owner === "player" || servicesAt(world, position)?.hires === true;
}

export function planMuster(world: World, { holder: id, role }: OrderOf<"muster">): Plan {
  const commander = find(world.commanders, id);
  const place = find(world.nodes, id);
  const holder = commander ?? (place?.owner === "player" ? place : undefined);
  if (!holder) return NOT_YOURS;
  if (!canMusterAt(world, holder)) {
    return refuse(
      "wrong_place",
      `To muster a squad, take ${holder.name} to one of your places, or one that hires.`,
    );
  }
  const price = musterPrice(world, role);
  return (
    refuseWhenFull(world, holder) ??
    paying(world, { gold: price }, (emit) => {
      const squad = addSquad(world, holder.id, role);
      emit?.({ type: "squad_mustered", holder: named(holder), squad: named(squad), price });
    })
  );
}
