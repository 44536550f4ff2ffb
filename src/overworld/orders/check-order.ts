import type { Commander } from "../components.ts";
import { updateSight } from "../fog/watch.ts";
import { settleQuests } from "../quests/settle.ts";
import { find } from "../store.ts";
import { squadsOf, type World } from "../world.ts";
import { checkBuild, checkClaim } from "./building.ts";
import { checkDiplomacy } from "./deals.ts";
import { checkGarrison, checkMuster, checkWithdraw } from "./garrisons.ts";
import { checkHalt, checkMove } from "./moving.ts";
import { type CheckedOrder, type Order, type OrderOf, refuse } from "./order.ts";
import { checkPickPerk } from "./perks.ts";
import { checkTakeReward } from "./rewards.ts";
import { checkAnswerScene, checkExplore } from "./scenes.ts";
import { checkLearn, checkRecruit } from "./services.ts";
import { checkHire, checkRearrange, checkRename, NO_SUCH_SQUAD } from "./squad-edits.ts";

export const NO_SUCH_COMMANDER = refuse("unknown", "There is no such commander.");

type SquadOrder = OrderOf<"garrison" | "hire" | "rename" | "dismiss" | "promote" | "transfer">;

function checkForSquad(world: World, commander: Commander, order: SquadOrder): CheckedOrder {
  const squad = squadsOf(world, commander.id).find(({ id }) => id === order.squad);
  if (!squad) return NO_SUCH_SQUAD;
  switch (order.type) {
    case "garrison":
      return checkGarrison(world, commander, squad, order.node);
    case "hire":
      return checkHire(world, commander, squad, order);
    case "rename":
      return checkRename(world, commander, squad, order.name);
    default:
      return checkRearrange(world, commander, squad, order);
  }
}

function checkByType(world: World, order: Order): CheckedOrder {
  if (order.type === "build") return checkBuild(world, order);
  if (order.type === "muster") return checkMuster(world, order);
  if (order.type === "take_reward") return checkTakeReward(world, order);
  if (order.type === "pick_perk") return checkPickPerk(world, order);
  if (order.type === "answer_scene") return checkAnswerScene(world, order.choice);
  if ("faction" in order) return checkDiplomacy(world, order);
  const commander = find(world.commanders, order.commander);
  if (!commander) return NO_SUCH_COMMANDER;
  switch (order.type) {
    case "explore":
      return checkExplore(world, commander);
    case "move":
      return checkMove(world, commander, order.to);
    case "halt":
      return checkHalt(commander);
    case "claim":
      return checkClaim(world, commander);
    case "recruit":
      return checkRecruit(world, commander, order.entry);
    case "learn":
      return checkLearn(world, commander, order);
    case "withdraw":
      return checkWithdraw(world, commander, order.squad);
    default:
      return checkForSquad(world, commander, order);
  }
}

export function checkOrder(world: World, order: Order): CheckedOrder {
  const checked = checkByType(world, order);
  if (typeof checked !== "function") return checked;
  return (emit) => {
    checked(emit);
    // A move has looked about from each of its steps.
    if (order.type !== "move") updateSight(world, emit);
    if (!world.outcome) settleQuests(world, emit);
  };
}
