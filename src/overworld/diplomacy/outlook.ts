import { clamp } from "../../core/numbers.ts";
import type { Faction } from "../components.ts";
import { type Cause, MOST_DISPOSITION } from "../files/diplomacy.ts";
import type { OrderOf } from "../orders/order.ts";
import { get } from "../store.ts";
import type { World } from "../world.ts";
import { shiftFor } from "./relations.ts";

export type DiplomacyOrder = OrderOf<"deal" | "answer_ultimatum" | "break_truce">;

function causeFor(order: DiplomacyOrder, { id }: Faction): Exclude<Cause, "scene"> | undefined {
  const own = id === order.faction;
  if (order.type === "break_truce") return "truceBroken";
  if (order.type === "answer_ultimatum" && !order.pay) return own ? "defied" : undefined;
  if (order.type === "answer_ultimatum" || order.deal === "truce") return own ? "truce" : "rivalCourted";
  if (order.deal === "alliance") return own ? undefined : "rivalCourted";
  if (own) return "hired";
  return id === order.rival ? "setUpon" : undefined;
}

/** What an order would do to each faction's disposition, even one that is refused now. */
export function shiftsAfter(world: World, order: DiplomacyOrder): { faction: Faction; change: number }[] {
  return world.factions.flatMap((faction) => {
    const cause = faction.alive && causeFor(order, faction);
    if (!cause) return [];
    const { disposition } = get(world.relations, faction.id);
    const after = clamp(disposition + shiftFor(world, faction, cause), -MOST_DISPOSITION, MOST_DISPOSITION);
    return after === disposition ? [] : { faction, change: after - disposition };
  });
}
