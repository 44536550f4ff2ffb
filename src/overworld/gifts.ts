import { isPlain } from "../army/squad.ts";
import { createRandom, deriveSeed, pick, type Random } from "../core/random.ts";
import type { Emit } from "../core/rules.ts";
import { relicsAtLarge } from "./boons.ts";
import type { Offer, Reward } from "./components.ts";
import type { WorldEvent } from "./events.ts";
import type { Gift } from "./files/quests.ts";
import { waresOf } from "./wares.ts";
import type { World } from "./world.ts";

/** Quests and scenes have a seed of their own, which only a draw moves on. */
export function nextStoryDraws(world: World): Random {
  world.storySeed = deriveSeed(world.storySeed, "next");
  return createRandom(world.storySeed);
}

/** A spell is of no use once every commander knows it. */
export function canBeTaken({ commanders }: World, reward: Reward): boolean {
  return reward.kind !== "spell" || commanders.some(({ spells }) => !spells.includes(reward.id));
}

/** All that could be given now: relics at large, units that are not plain, and spells that somebody lacks. */
export function giftsOf(world: World, gift: Gift): Reward[] {
  const { units, spells } = waresOf(world.setup);
  if (gift === "unit")
    return units.filter(({ id }) => !isPlain(world.setup.army, id)).map(({ id }) => ({ kind: "unit", id }));
  if (gift === "spell")
    return spells
      .map(({ id }): Reward => ({ kind: "spell", id }))
      .filter((spell) => canBeTaken(world, spell));
  return relicsAtLarge(world)
    .filter(({ rarity }) => (rarity === "rare") === (gift === "rare_relic"))
    .map(({ id }) => ({ kind: "relic", id }));
}

export function drawGift(world: World, gift: Gift, random: Random): Reward | undefined {
  const gifts = giftsOf(world, gift);
  return gifts.length > 0 ? pick(random, gifts) : undefined;
}

/** A gift waits like the spoils of a win, since a unit or a spell needs somebody to take it. */
export function addOffer(
  world: World,
  source: Pick<Offer, "from" | "gift">,
  reward: Reward,
  emit?: Emit<WorldEvent>,
): void {
  const offer = { ...source, boss: false, rewards: [reward] };
  world.offers = [...world.offers, offer];
  emit?.({ type: "reward_offered", offer });
}
