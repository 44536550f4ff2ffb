import { plus } from "../../army/resources.ts";
import { spellOf, unitOf } from "../../army/squad.ts";
import { gainRelic, relicOf } from "../boons.ts";
import type { Reward } from "../components.ts";
import { find } from "../store.ts";
import { squadsOf, type World } from "../world.ts";
import { type CheckedOrder, type OrderOf, refuse } from "./order.ts";
import { checkGainSpell } from "./services.ts";
import { checkGainUnit, NO_SUCH_SQUAD } from "./squad-edits.ts";

export function rewardName(world: World, reward: Reward): string {
  if (reward.kind === "purse") return `${reward.gold} gold`;
  if (reward.kind === "relic") return relicOf(world, reward.id).name;
  return (reward.kind === "unit" ? unitOf : spellOf)(world.setup.army, reward.id).name;
}

function checkGain(world: World, reward: Reward, order: OrderOf<"take_reward">): CheckedOrder {
  if (reward.kind === "purse") {
    return () => {
      world.stock = plus(world.stock, { gold: reward.gold });
    };
  }
  if (reward.kind === "relic") return (emit) => gainRelic(world, relicOf(world, reward.id), emit);
  const { army } = world.setup;
  const commander = order.commander === undefined ? undefined : find(world.commanders, order.commander);
  if (!commander) return refuse("unknown", `Choose a commander for ${rewardName(world, reward)}.`);
  if (reward.kind === "spell")
    return checkGainSpell(world, commander, spellOf(army, reward.id), { forget: order.forget, price: 0 });
  const squad = squadsOf(world, commander.id).find(({ id }) => id === order.squad);
  if (!squad) return NO_SUCH_SQUAD;
  return checkGainUnit(world, commander, squad, {
    unit: unitOf(army, reward.id),
    slot: order.slot,
    price: 0,
  });
}

export function checkTakeReward(world: World, order: OrderOf<"take_reward">): CheckedOrder {
  const [offer, ...later] = world.offers;
  if (!offer) return refuse("not_offered", "No reward is waiting.");
  const reward = order.choice === null ? undefined : offer.rewards[order.choice];
  if (order.choice !== null && !reward)
    return refuse("not_offered", "That is not among the rewards offered.");
  const gain = reward && checkGain(world, reward, order);
  if (gain && typeof gain !== "function") return gain;
  return (emit) => {
    world.offers = later;
    emit?.({
      type: "reward_taken",
      from: offer.from,
      ...(reward && { reward, name: rewardName(world, reward) }),
    });
    gain?.(emit);
  };
}
