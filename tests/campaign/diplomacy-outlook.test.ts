import { expect, test } from "vitest";
import { resourcesOf } from "../../src/army/resources.ts";
import { campaignRules } from "../../src/campaign/rules.ts";
import { campaignOptionsSchema, campaignSetup } from "../../src/campaign/setup.ts";
import { preview } from "../../src/core/rules.ts";
import { type DiplomacyOrder, shiftsAfter } from "../../src/overworld/diplomacy/outlook.ts";
import { termsOf } from "../../src/overworld/diplomacy/queries.ts";
import { basePack } from "../support/packs.ts";

test("each deal and answer moves the dispositions that were foretold", () => {
  const state = campaignRules.start(campaignSetup(basePack, campaignOptionsSchema.parse({})), 1);
  const { world } = state;
  world.stock = resourcesOf(() => 99_000);
  for (const relation of world.relations) {
    relation.disposition = 95;
    relation.ultimatum = { until: 2, price: resourcesOf(() => 1), target: world.home, intensity: 1 };
  }
  const check = (before: typeof state, order: DiplomacyOrder) => {
    const { after, events } = preview(campaignRules, before, order);
    const moved = events.flatMap((event) =>
      event.type === "disposition_changed" ? `${event.faction.name} ${event.change}` : [],
    );
    const foretold = shiftsAfter(before.world, order).map(
      ({ faction, change }) => `${faction.name} ${change}`,
    );
    expect(foretold.sort()).toEqual(moved.sort());
    return after;
  };
  for (const faction of world.factions) {
    for (const { order } of termsOf(world, faction)) check(state, order);
    check(state, { type: "answer_ultimatum", faction: faction.id, pay: false });
    const atPeace = check(state, { type: "answer_ultimatum", faction: faction.id, pay: true });
    check(atPeace, { type: "break_truce", faction: faction.id });
  }
});
