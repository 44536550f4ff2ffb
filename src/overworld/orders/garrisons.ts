import { MAX_SQUADS, type Squad } from "../../army/squad.ts";
import { isBlighted } from "../blight/front.ts";
import type { Commander } from "../components.ts";
import { PLAYER } from "../components.ts";
import { addSquad } from "../entities.ts";
import { type Named, named } from "../events.ts";
import { musterPrice } from "../prices.ts";
import { type EntityId, find } from "../store.ts";
import { servicesAt } from "../systems/upkeep.ts";
import { nodeAt, setSquads, squadsOf, type World } from "../world.ts";
import { type CheckedOrder, type OrderOf, refuse, type WorldRejection } from "./order.ts";
import { paying } from "./paying.ts";
import { refuseCutOff } from "./services.ts";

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

export function checkGarrison(
  world: World,
  commander: Commander,
  squad: Squad,
  node: EntityId,
): CheckedOrder {
  const place = find(world.nodes, node);
  if (place?.owner !== PLAYER) return NOT_YOURS;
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
export function checkWithdraw(world: World, commander: Commander, squadId: EntityId): CheckedOrder {
  const place = nodeAt(world, commander.position);
  const squad = place && squadsOf(world, place.id).find(({ id }) => id === squadId);
  if (place?.owner !== PLAYER || !squad) {
    return refuse("wrong_place", `${commander.name} must stand on the place that this squad guards.`);
  }
  if (find(world.fatigue, squad.id) && !commander.hasFought) {
    return refuse("already_fought", `The ${squad.name} have fought this turn, and rest until the next.`);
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

export function canMusterAt(world: World, { position }: Pick<Commander, "position">): boolean {
  return nodeAt(world, position)?.owner === PLAYER || servicesAt(world, position)?.hires === true;
}

export function checkMuster(world: World, { holder: id, role }: OrderOf<"muster">): CheckedOrder {
  const commander = find(world.commanders, id);
  const place = find(world.nodes, id);
  const holder = commander ?? (place?.owner === PLAYER ? place : undefined);
  if (!holder) return NOT_YOURS;
  if (!canMusterAt(world, holder)) {
    return refuse(
      "wrong_place",
      `To muster a squad, take ${holder.name} to one of your places, or one that hires.`,
    );
  }
  const price = musterPrice(world, role);
  // A place that is cut off still arms its own garrison, and a player without a squad is never stuck.
  if (commander && price > 0 && isBlighted(world, commander.position)) return refuseCutOff(world, commander);
  return (
    refuseWhenFull(world, holder) ??
    paying(world, { gold: price }, (emit) => {
      const squad = addSquad(world, holder.id, role);
      emit?.({ type: "squad_mustered", holder: named(holder), squad: named(squad), price });
    })
  );
}
