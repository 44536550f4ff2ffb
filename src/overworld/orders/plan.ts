import type { Commander } from "../components.ts";
import { find } from "../store.ts";
import { squadsOf, type World } from "../world.ts";
import { planBuild, planClaim } from "./building.ts";
import { planGarrison, planMuster, planWithdraw } from "./garrisons.ts";
import { planHalt, planMove } from "./moving.ts";
import { type Order, type OrderOf, type Plan, refuse } from "./order.ts";
import { planLearn, planRecruit } from "./services.ts";
import { NO_SUCH_SQUAD, planHire, planRearrange, planRename } from "./squad-edits.ts";

export const NO_SUCH_COMMANDER = refuse("unknown", "There is no such commander.");

type SquadOrder = OrderOf<"garrison" | "hire" | "rename" | "dismiss" | "promote" | "transfer">;

function planForSquad(world: World, commander: Commander, order: SquadOrder): Plan {
  const squad = squadsOf(world, commander.id).find(({ id }) => id === order.squad);
  if (!squad) return NO_SUCH_SQUAD;
  switch (order.type) {
    case "garrison":
      return planGarrison(world, commander, squad, order.node);
    case "hire":
      return planHire(world, commander, squad, order);
    case "rename":
      return planRename(world, commander, squad, order.name);
    default:
      return planRearrange(world, commander, squad, order);
  }
}

/** Checks an order and changes nothing. Call the plan, at once, to carry it out. */
export function planOrder(world: World, order: Order): Plan {
  if (order.type === "build") return planBuild(world, order);
  if (order.type === "muster") return planMuster(world, order);
  const commander = find(world.commanders, order.commander);
  if (!commander) return NO_SUCH_COMMANDER;
  switch (order.type) {
    case "move":
      return planMove(world, commander, order.to);
    case "halt":
      return planHalt(commander);
    case "claim":
      return planClaim(world, commander);
    case "recruit":
      return planRecruit(world, commander);
    case "learn":
      return planLearn(world, commander, order.spell);
    case "withdraw":
      return planWithdraw(world, commander, order.squad);
    default:
      return planForSquad(world, commander, order);
  }
}
