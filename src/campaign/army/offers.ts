import { chance, createRandom, deriveSeed, pick, pickWeighted, type Random } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import { relicsAtLarge } from "../../overworld/boons.ts";
import { PLAYER, type Reward } from "../../overworld/components.ts";
import { wholeFigureOf } from "../../overworld/figures.ts";
import { giftsOf } from "../../overworld/gifts.ts";
import type { Briefing, CampaignMap } from "../briefing.ts";
import type { CampaignEvent } from "../events.ts";
import { MOST_CHOICES } from "./offer-rules.ts";

const KINDS = ["relic", "unit", "spell", "purse"] as const;

/** What each kind of reward could be, beside those already `drawn`. */
function candidates(
  { setup, world }: CampaignMap,
  intensity: number,
  rare: boolean,
  drawn: readonly Reward[],
): Record<Reward["kind"], Reward[]> {
  const { campaign } = setup.content;
  const once = (kind: Reward["kind"], rewards: Reward[]) =>
    drawn.some((own) => own.kind === kind) ? [] : rewards;
  const relics = relicsAtLarge(world).filter(
    ({ id }) => !drawn.some((own) => own.kind === "relic" && own.id === id),
  );
  const ofRarity = relics.filter(({ rarity }) => (rarity === "rare") === rare);
  const { purseGold, purseGoldPerIntensity } = campaign.offers;
  const gold = wholeFigureOf(world, PLAYER, "goldReward", purseGold + purseGoldPerIntensity * intensity);
  return {
    relic: (rare && ofRarity.length === 0 ? relics : ofRarity).map(({ id }) => ({ kind: "relic", id })),
    unit: once("unit", giftsOf(world, "unit")),
    spell: once("spell", giftsOf(world, "spell")),
    purse: once("purse", [{ kind: "purse", gold }]),
  };
}

function drawReward(
  state: CampaignMap,
  { tag, intensity }: Briefing,
  drawn: readonly Reward[],
  random: Random,
) {
  const rules = state.setup.content.campaign.offers;
  const rare = chance(random, { boss: 1, elite: rules.rareShare, common: 0 }[tag]);
  const of = candidates(state, intensity, rare, drawn);
  const kind =
    tag === "boss" && of.relic.length > 0
      ? "relic"
      : pickWeighted(random, KINDS, (own) => (of[own].length > 0 ? rules[own] : 0));
  return kind && pick(random, of[kind]);
}

/** How many rewards a win here would offer. */
export function choicesAfter({ setup, world }: CampaignMap, { defence, tag }: Briefing): number {
  const { choices, afterDefence } = setup.content.campaign.offers;
  const offers = choices > 0 && setup.content.overworld.relics.length > 0;
  if (!offers || (defence && tag !== "boss" && !afterDefence)) return 0;
  return Math.min(MOST_CHOICES, wholeFigureOf(world, PLAYER, "rewardChoices", choices));
}

/** It has a seed of its own, so fighting the encounter again in another way deals the same rewards. */
export function makeOffer(state: CampaignMap, briefing: Briefing, emit?: Emit<CampaignEvent>): void {
  const { world } = state;
  const rewards: Reward[] = [];
  for (let choice = 0; choice < choicesAfter(state, briefing); choice++) {
    const reward = drawReward(state, briefing, rewards, createRandom(deriveSeed(world.offerSeed, choice)));
    if (reward) rewards.push(reward);
  }
  if (rewards.length === 0) return;
  const offer = { from: briefing.node.name, boss: briefing.tag === "boss", rewards };
  world.offerSeed = deriveSeed(world.offerSeed, "next");
  world.offers = [...world.offers, offer];
  emit?.({ type: "reward_offered", offer });
}
