import { type Squad, squadStats, unitOf } from "../../../army/squad.ts";
import { offerWaiting, waysToTake } from "../../../campaign/army/queries.ts";
import { bestBy } from "../../../core/order.ts";
import type { OrderOf } from "../../../overworld/orders/order.ts";
import { squadsOf, type World } from "../../../overworld/world.ts";

export type Way = OrderOf<"take_reward">;

export function givesUp({ slot, forget }: Way): boolean {
  return slot !== undefined || forget !== undefined;
}

/** Only who gets it. What is given up for it is never assumed. */
export function toWhom({ slot: _slot, forget: _forget, ...way }: Way): Way {
  return way;
}

/** The one way to take a gift that leaves nothing to choose: gold or a relic. */
export function plainGift(world: World): Way | undefined {
  const [way] = offerWaiting(world)?.gift ? waysToTake(world, 0) : [];
  return way?.commander === undefined ? way : undefined;
}

export function squadTaking(world: World, way: Way): Squad | undefined {
  return squadsOf(world, way.commander ?? 0).find(({ id }) => id === way.squad);
}

/** Where in its squad a unit will stand. */
export function slotTaken(world: World, way: Way): number {
  return way.slot ?? squadTaking(world, way)?.units.length ?? 0;
}

/** To whoever has room, rather the commander at hand, and rather a squad of the unit's own role. */
export function usualWay(world: World, choice: number, commander: number): Way | undefined {
  const { army } = world.setup;
  const reward = offerWaiting(world)?.rewards[choice];
  const role = reward?.kind === "unit" && unitOf(army, reward.id).role;
  const best = bestBy(waysToTake(world, choice), (way) => {
    const squad = squadTaking(world, way);
    const suits = squad !== undefined && squadStats(army, squad).role === role;
    return 4 * Number(!givesUp(way)) + 2 * Number(way.commander === commander) + Number(suits);
  });
  return best && toWhom(best);
}
