import { required } from "../../core/required.ts";
import type { Reward, WorldNode } from "../components.ts";
import { shiftFor } from "../diplomacy/relations.ts";
import type { QuestKind, QuestTemplate } from "../files/quests.ts";
import { canBeTaken } from "../gifts.ts";
import { rewardName } from "../orders/rewards.ts";
import { isNeutral } from "../sides.ts";
import { type EntityId, find } from "../store.ts";
import { keepsakeAt } from "../wares.ts";
import { turnOf, type World } from "../world.ts";
import type { Quest } from "./state.ts";

export function templateOf({ setup }: World, { template }: Quest): QuestTemplate {
  return required(
    setup.quests.templates.find(({ id }) => id === template),
    `quest ${template}`,
  );
}

export function questAt({ quests }: World, node: EntityId): Quest | undefined {
  return quests.find(({ target }) => target?.id === node);
}

/** This one included. */
export function questTurnsLeft(world: World, { lastTurn }: Quest): number {
  return lastTurn - turnOf(world) + 1;
}

/** What must be done, in a few words. */
export function describeTask(world: World, quest: Quest): string {
  const target = quest.target?.name;
  const faction = find(world.factions, quest.faction ?? 0)?.name;
  const tasks: Record<QuestKind, string> = {
    threatened: `Destroy ${target}`,
    relieve: `Free ${find(world.nodes, quest.place ?? 0)?.name} from the blight of ${target}`,
    hold: `Hold ${target} against the ${faction}`,
    retake: `Retake ${target}`,
    find_seat: `Find the seat of the ${faction}, near the mark`,
    break_seat: `Destroy ${target}`,
    escort: `Win an escort battle at ${target}`,
    purge: `Purge ${target}`,
    bounty: `Destroy ${target} for the ${faction}`,
    visit: `Bring a commander to ${target}`,
  };
  return tasks[templateOf(world, quest).kind];
}

/** The place that would join the player, were the quest done now. */
export function joinerOf(world: World, quest: Quest): WorldNode | undefined {
  const place = find(world.nodes, quest.place ?? 0);
  return !quest.reward && isNeutral(place) ? place : undefined;
}

/** What is paid where no place joins: gold, if the reward that was named can no longer be had. */
export function paymentOf(world: World, quest: Quest): Reward {
  const { reward } = quest;
  return reward && canBeTaken(world, reward)
    ? reward
    : { kind: "purse", gold: templateOf(world, quest).gold };
}

export function describeQuestReward(world: World, quest: Quest): string {
  const { kind } = templateOf(world, quest);
  const place = joinerOf(world, quest);
  if (place) {
    const relic = keepsakeAt(world, place);
    return `${place.name} joins you${relic ? `, with ${relic.name}` : ""}`;
  }
  const patron = kind === "bounty" ? find(world.factions, quest.faction ?? 0) : undefined;
  const favour = patron ? shiftFor(world, patron, "bounty") : 0;
  const name = rewardName(world, paymentOf(world, quest));
  return favour > 0 ? `${name}, and +${favour} with the ${patron?.name}` : name;
}
