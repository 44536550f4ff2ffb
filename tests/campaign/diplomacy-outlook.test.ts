import { expect, test } from "vitest";
import { resourcesOf } from "../../src/army/resources.ts";
import { campaignRules } from "../../src/campaign/rules.ts";
import { campaignOptionsSchema, campaignSetup } from "../../src/campaign/setup.ts";
import { required } from "../../src/core/required.ts";
import { preview } from "../../src/core/rules.ts";
import { type DiplomacyOrder, shiftsAfter } from "../../src/overworld/diplomacy/outlook.ts";
import { termsOf } from "../../src/overworld/diplomacy/queries.ts";
import { get } from "../../src/overworld/store.ts";
import { sequelOf } from "../../src/web/overworld/diplomacy/sequel.ts";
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

test("under fog, a refusal shows the raid that it would bring, and a truce that it would call it off", () => {
  const state = campaignRules.start(campaignSetup(basePack, campaignOptionsSchema.parse({})), 1);
  const { world } = state;
  world.stock = resourcesOf(() => 99_000);
  const { order: truce } = required(
    world.factions.flatMap((faction) => termsOf(world, faction)).find(({ order }) => order.deal === "truce"),
    "truce",
  );
  get(world.relations, truce.faction).ultimatum = {
    until: 2,
    price: world.stock,
    target: world.home,
    intensity: 4,
  };
  const refusal = { type: "answer_ultimatum", faction: truce.faction, pay: false } as const;
  const foretold = sequelOf(campaignRules.view(state), refusal).raid;
  campaignRules.play(state, refusal);
  const { id, arrival, target, intensity } = required(world.raids[0], "raid");
  // The battle's terms, and so its odds, follow from the id.
  expect(foretold).toMatchObject({ id, arrival, target, intensity });
  expect(sequelOf(campaignRules.view(state), truce).consequences).toEqual([
    { words: `Calls off the raid on ${get(world.nodes, target).name}`, good: true },
  ]);
});

test("an alliance warns of the last march, though the seat that sends it has never been seen", () => {
  const state = campaignRules.start(
    campaignSetup(basePack, { factions: ["Gremlins", "Bandits", "Cultists"] }),
    1,
  );
  const { world } = state;
  world.stock = resourcesOf(() => 99_000);
  for (const relation of world.relations) relation.disposition = 95;
  const [first, second] = world.factions.flatMap((faction) => termsOf(world, faction, ["alliance"]));
  campaignRules.play(state, required(first, "first alliance").order);
  const { order } = required(second, "second alliance");
  const { raid, consequences } = sequelOf(campaignRules.view(state), order);
  expect(raid).toBeUndefined();
  expect(consequences.map(({ words }) => words)).toContain("The Cultists and their boss march on home");
  expect(preview(campaignRules, state, order).after.world.raids).toMatchObject([{ boss: true }]);
});
