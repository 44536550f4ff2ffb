import { MAX_SQUAD_UNITS, spellOf, unitOf } from "../../army/squad.ts";
import { relicOf } from "../../overworld/boons.ts";
import type { Commander, Offer, Reward } from "../../overworld/components.ts";
import type { OrderOf } from "../../overworld/orders/order.ts";
import { perkChoices } from "../../overworld/orders/perks.ts";
import { spellLimit } from "../../overworld/orders/services.ts";
import { squadsOf, type World } from "../../overworld/world.ts";

// What screens and bots ask about the army. Neither an offer nor a perk holds anything up: each waits until it is
// answered, which can be done whenever no encounter is open.

export { boonsOf, entryOf, recruitsOf, relicOf, relicsHeld } from "../../overworld/boons.ts";
export { type PerkChoice, perkChoices } from "../../overworld/orders/perks.ts";
export { rewardName } from "../../overworld/orders/rewards.ts";
export { recruitArmy, spellLimit } from "../../overworld/orders/services.ts";
export { keepsakeAt, spellsTaught, unitsForHire } from "../../overworld/wares.ts";

/** The offer that `take_reward` answers. */
export function offerWaiting(world: World): Offer | undefined {
  return world.outcome ? undefined : world.offers[0];
}

/** What it does, in a line. */
export function describeReward(world: World, reward: Reward): string {
  const { army } = world.setup;
  switch (reward.kind) {
    case "purse":
      return `Gain ${reward.gold} gold.`;
    case "relic":
      return relicOf(world, reward.id).description;
    case "spell": {
      const { name, description } = spellOf(army, reward.id);
      return description ?? `A commander learns ${name}.`;
    }
    case "unit": {
      const { name, health, damage } = unitOf(army, reward.id);
      return `${name} joins a squad, with ${health} health and ${damage} damage.`;
    }
  }
}

/** What a commander could give up for a new spell: nothing while there is room, and else any that they know. */
export function spellsToForget(world: World, commander: Commander): readonly (string | undefined)[] {
  return commander.spells.length < spellLimit(world, commander) ? [undefined] : commander.spells;
}

/** Every way to take one of the waiting rewards, short of throwing a unit or a spell away while there is room. */
export function waysToTake(world: World, choice: number): OrderOf<"take_reward">[] {
  const reward = offerWaiting(world)?.rewards[choice];
  const take = { type: "take_reward", choice } as const;
  if (!reward) return [];
  if (reward.kind === "purse" || reward.kind === "relic") return [take];
  return world.commanders.flatMap((own): OrderOf<"take_reward">[] => {
    const commander = own.id;
    if (reward.kind === "spell") {
      if (own.spells.includes(reward.id)) return [];
      return spellsToForget(world, own).map((forget) => ({ ...take, commander, ...(forget && { forget }) }));
    }
    return squadsOf(world, commander).flatMap(({ id: squad, units }) =>
      units.length < MAX_SQUAD_UNITS
        ? { ...take, commander, squad }
        : units.map((_, slot) => ({ ...take, commander, squad, slot })),
    );
  });
}

/** Every answer to the offer and to the perks that wait. */
export function armyChoices(world: World): OrderOf<"take_reward" | "pick_perk">[] {
  return [
    ...(offerWaiting(world)?.rewards ?? []).flatMap((_, choice) => waysToTake(world, choice)),
    ...perkChoices(world).flatMap(({ squad, perks }) =>
      perks.map(({ id }) => ({ type: "pick_perk", squad: squad.id, perk: id }) as const),
    ),
  ];
}
