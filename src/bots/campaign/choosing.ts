import { offerWaiting, type PerkChoice, perkChoices, relicOf } from "../../campaign/army/queries.ts";
import type { CampaignAction, CampaignState } from "../../campaign/rules.ts";
import { scramble } from "../../core/hash.ts";
import { bestBy } from "../../core/order.ts";
import type { Commander, Reward } from "../../overworld/components.ts";
import type { OrderOf } from "../../overworld/orders/order.ts";
import { squadsOf } from "../../overworld/world.ts";
import { Appraiser, GOLD_A_GAIN } from "./appraiser.ts";
import type { Taste } from "./taste.ts";

/** Gold must first be carried to a place that has something worth buying. */
const GOLD_IN_HAND = 0.8;

type Way = Omit<OrderOf<"take_reward">, "type" | "choice"> & { readonly gain: number };

function waysOf(appraiser: Appraiser, reward: Reward): Way[] {
  const { world } = appraiser;
  if (reward.kind === "purse") return [{ gain: (GOLD_IN_HAND * reward.gold) / GOLD_A_GAIN }];
  const { kind, id } = reward;
  if (kind === "relic") return [{ gain: appraiser.relic(relicOf(world, id)) }];
  return world.commanders.flatMap((commander): Way | [] => {
    if (kind === "unit") {
      const posting = appraiser.postingOf(commander, id);
      return posting ? { gain: posting.gain, ...posting.place, commander: commander.id } : [];
    }
    const lesson = appraiser.lessonOf(commander, id);
    if (!lesson) return [];
    const { gain, forget } = lesson;
    return { gain, ...(forget && { forget }), commander: commander.id };
  });
}

/** What a reward would add, where it would add most. */
export function gainOf(appraiser: Appraiser, reward: Reward): number {
  return Math.max(0, ...waysOf(appraiser, reward).map(({ gain }) => gain));
}

/** The answer to the waiting offer that adds most. It passes the offer up if nothing in it would help. */
export function chooseReward(state: CampaignState, taste?: Taste): OrderOf<"take_reward"> | undefined {
  const offer = offerWaiting(state.world);
  if (!offer) return undefined;
  const appraiser = new Appraiser(state, taste);
  const ways = offer.rewards.flatMap((reward, choice) =>
    waysOf(appraiser, reward).map((way) => ({ ...way, choice })),
  );
  const best = bestBy(ways, ({ gain }) => gain);
  const ignored = offer.gift === "quest" && taste?.never?.includes("quests");
  if (!best || best.gain <= 0 || ignored) return { type: "take_reward", choice: null };
  const { gain: _, ...way } = best;
  return { type: "take_reward", ...way };
}

/** Sparring sets perks this far apart that are equal in real battles, so squads share them out. */
const AS_GOOD = 0.75;

export function choosePerk(
  state: CampaignState,
  { squad, perks }: PerkChoice,
  taste?: Taste,
): OrderOf<"pick_perk"> | undefined {
  const appraiser = new Appraiser(state, taste);
  const worths = perks
    .filter(({ id }) => !appraiser.shuns("perk", id))
    .map(({ id }) => ({ id, worth: appraiser.squad({ ...squad, perks: [...(squad.perks ?? []), id] }) }));
  const highest = Math.max(...worths.map(({ worth }) => worth));
  const equals = worths.filter(({ worth }) => worth >= AS_GOOD * highest);
  const best = equals[scramble(squad.id) % equals.length];
  return best && { type: "pick_perk", squad: squad.id, perk: best.id };
}

/** The next answer to an offer or a perk that waits. Playing its actions until it gives none is "choose for me". */
export function chooseForArmy(state: CampaignState, taste?: Taste): CampaignAction | undefined {
  if (state.encounter || state.world.outcome) return undefined;
  let action: CampaignAction | undefined = chooseReward(state, taste);
  for (const choice of action ? [] : perkChoices(state.world)) action ??= choosePerk(state, choice, taste);
  return action;
}

/** Puts a better leader at the head of one of the commander's squads. */
export function chooseLeader(appraiser: Appraiser, commander: Commander): CampaignAction | undefined {
  for (const squad of squadsOf(appraiser.world, commander.id)) {
    const slot = appraiser.betterLeader(squad);
    if (slot !== undefined) return { type: "promote", commander: commander.id, squad: squad.id, slot };
  }
  return undefined;
}
