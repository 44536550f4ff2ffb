import fc from "fast-check";
import { idleCampaignBot, recklessCampaignBot } from "../../src/bots/campaign/bots.ts";
import { greedyCampaignBot } from "../../src/bots/campaign/greedy-bot.ts";
import { type CampaignAction, type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { termsOf } from "../../src/overworld/diplomacy/queries.ts";
import { DEALS } from "../../src/overworld/files/diplomacy.ts";
import { basePack } from "../support/packs.ts";
import { keepsTheContract } from "./keeps-the-contract.ts";

const id = fc.integer({ min: 0, max: 14 });
const slot = fc.integer({ min: -1, max: 4 });
const point = fc.tuple(fc.integer({ min: -2, max: 60 }), fc.integer({ min: -2, max: 50 }));
const word = fc.constantFrom("town", "knight", "fireball", "corruption", "__proto__", "");
const type = <Type extends string>(...types: Type[]) => fc.constantFrom(...types);

/** A small island, on which random walkers do meet threats and raids. */
const crowded = structuredClone(basePack);
Object.assign(crowded.campaign.sizes.short, { width: 32, height: 24, outposts: [1, 1, 1, 1, 1, 1, 1, 1] });

// Rich and well liked, so that every deal is made.
Object.assign(crowded.campaign.start, { resources: { gold: 3000, iron: 99, wood: 99, stone: 99 } });
Object.assign(crowded.overworld.diplomacy, { alliesFrom: -50 });

function dealings(state: CampaignState): CampaignAction[] {
  const orders = state.world.factions.flatMap((faction): CampaignAction[] => [
    ...termsOf(state.world, faction).map(({ order }) => order),
    { type: "break_truce", faction: faction.id },
    ...[true, false].map((pay) => ({ type: "answer_ultimatum", faction: faction.id, pay }) as const),
  ]);
  const answers = [0, 1, 2].map((choice) => ({ type: "answer_scene", choice }) as const);
  return [...orders, ...answers].filter((order) => !campaignRules.refusal(state, order));
}

keepsTheContract("the campaign", {
  rules: campaignRules,
  setups: fc.constantFrom(
    campaignSetup(basePack),
    campaignSetup(crowded, { difficulty: "Hard", victory: { kind: "survive", turns: 12 } }),
    campaignSetup(basePack, { difficulty: "Easy", victory: { kind: "defeat", faction: "Orcs" } }),
  ),
  strayActions: fc.oneof<fc.Arbitrary<CampaignAction>[]>(
    fc.record({ type: type("move"), commander: id, to: point }),
    fc.record({
      type: type("halt", "claim", "recruit", "engage", "explore", "random_encounter"),
      commander: id,
    }),
    fc.record({ type: type("build"), nodeType: word, at: point }),
    fc.record({ type: type("learn"), commander: id, spell: word }),
    fc.record({ type: type("garrison"), commander: id, squad: id, node: id }),
    fc.record({ type: type("withdraw"), commander: id, squad: id }),
    fc.record({ type: type("muster"), holder: id, role: type("melee") }),
    fc.record({ type: type("hire"), commander: id, squad: id, unit: word, slot }),
    fc.record({ type: type("transfer"), commander: id, squad: id, slot, toSquad: id }),
    fc.record({ type: type("deal"), faction: id, deal: type(...DEALS), rival: id }),
    fc.record({ type: type("answer_ultimatum"), faction: id, pay: fc.boolean() }),
    fc.record({ type: type("break_truce"), faction: id }),
    fc.record({ type: type("answer_scene"), choice: fc.nat(3) }),
    fc.record({ type: type("battle"), action: fc.record({ type: type("move"), squad: slot, to: point }) }),
    fc.record({ type: type("purge"), action: fc.record({ type: type("hammer", "tap"), at: point }) }),
  ),
  rareActions: dealings,
  bots: { idle: idleCampaignBot, reckless: recklessCampaignBot, greedy: greedyCampaignBot() },
  maxTurns: 300,
  depth: 120,
  runs: 5,
});
