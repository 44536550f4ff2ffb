import fc from "fast-check";
import { idleCampaignBot, recklessCampaignBot } from "../../src/bots/campaign/bots.ts";
import { greedyCampaignBot } from "../../src/bots/campaign/greedy-bot.ts";
import { type CampaignAction, campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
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

keepsTheContract("the campaign", {
  rules: campaignRules,
  setups: fc.constantFrom(
    campaignSetup(basePack),
    campaignSetup(crowded, { difficulty: "Hard", victory: { kind: "survive", turns: 12 } }),
    campaignSetup(basePack, { difficulty: "Easy", victory: { kind: "defeat", faction: "Orcs" } }),
  ),
  strayActions: fc.oneof<fc.Arbitrary<CampaignAction>[]>(
    fc.record({ type: type("move"), commander: id, to: point }),
    fc.record({ type: type("halt", "claim", "recruit", "engage", "random_encounter"), commander: id }),
    fc.record({ type: type("build"), nodeType: word, at: point }),
    fc.record({ type: type("learn"), commander: id, spell: word }),
    fc.record({ type: type("garrison"), commander: id, squad: id, node: id }),
    fc.record({ type: type("withdraw"), commander: id, squad: id }),
    fc.record({ type: type("muster"), holder: id, role: type("melee") }),
    fc.record({ type: type("hire"), commander: id, squad: id, unit: word, slot }),
    fc.record({ type: type("transfer"), commander: id, squad: id, slot, toSquad: id }),
    fc.record({ type: type("battle"), action: fc.record({ type: type("move"), squad: slot, to: point }) }),
    fc.record({ type: type("purge"), action: fc.record({ type: type("hammer", "tap"), at: point }) }),
  ),
  bots: { idle: idleCampaignBot, reckless: recklessCampaignBot, greedy: greedyCampaignBot() },
  maxTurns: 300,
  depth: 120,
  runs: 5,
});
