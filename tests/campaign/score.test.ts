import { expect, test } from "vitest";
import { chronicleEvent } from "../../src/campaign/chronicle/events.ts";
import { isDone } from "../../src/campaign/deeds/deeds.ts";
import { deedsFileSchema } from "../../src/campaign/deeds/deeds-file.ts";
import { type Feats, featsOf } from "../../src/campaign/deeds/feats.ts";
import { campaignRules } from "../../src/campaign/rules.ts";
import { scoreOf } from "../../src/campaign/score/score.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { threatsOf } from "../../src/overworld/world.ts";
import { basePack, load, packWith } from "../support/packs.ts";
import { finished, QUICK_FILES, quickPack } from "../support/quick-campaign.ts";

const CONQUEST: Feats = {
  ...{ conquest: true, turns: 20, firstBossTurn: 7, factionsDefeated: 3, firstThreatsGone: 6 },
  ...{ encountersLost: 0, squadsLost: 1, placesBuilt: 2, placesLost: 1, placesHeld: 4, peakDoom: 60 },
  factionsAllied: 0,
  ladderStep: undefined,
};

const pack = packWith({
  "ladder.json": { difficulty: "Hard", steps: [{ name: "One" }, { name: "Two" }] },
  "score.json": {
    ...{ perThreat: 10, perFaction: 100, conquest: 500, perTurnUnderPar: 20, par: { short: 30 } },
    ...{ perDoomSpared: 2, noLosses: 100, perLoss: 30, perStep: 0.1 },
    difficulties: [{ difficulty: "hard", times: 2 }],
  },
});

const points = (feats: Partial<Feats>) =>
  scoreOf(campaignSetup(pack), { ...CONQUEST, ...feats }).parts.map((part) => part.points);

test("the parts add up, and the difficulty and the step multiply them", () => {
  expect(points({})).toEqual([60, 300, 500, 200, 80, 40]);
  expect(scoreOf(campaignSetup(pack), CONQUEST)).toMatchObject({ times: 1, total: 1180 });
  expect(scoreOf(campaignSetup(pack, { ladder: 2 }), CONQUEST)).toMatchObject({ times: 2.2, total: 2596 });
});

test("no part is negative, and only a conquest is paid for speed, land and care", () => {
  expect(points({ turns: 99, squadsLost: 9 })).toEqual([60, 300, 500, 0, 80, 0]);
  expect(points({ conquest: false, factionsDefeated: 0, turns: 1 })).toEqual([60, 0, 0]);
});

test("a conquest's feats are read from its chronicle, and holding out is no conquest", () => {
  const { state, save } = finished(quickPack);
  const first = threatsOf(campaignRules.start(state.setup, save.seed).world);
  expect(featsOf(state, save.chronicle)).toMatchObject({
    ...{ conquest: true, factionsDefeated: 1, firstThreatsGone: first.length, placesLost: 0 },
    ...{ turns: save.turns, firstBossTurn: save.turns, ladderStep: 0 },
  });
  const held = finished(quickPack, { victory: { kind: "survive", turns: 1 } });
  expect(held.save.outcome?.won).toBe(true);
  expect(featsOf(held.state, held.save.chronicle)).toMatchObject({
    conquest: false,
    firstBossTurn: undefined,
  });
});

test("a threat that rose during the campaign pays nothing", () => {
  const state = campaignRules.start(campaignSetup(quickPack), 1);
  const faction = { id: 1, name: "Any" };
  const chronicle = threatsOf(state.world)
    .slice(0, 1)
    .flatMap((node) =>
      (
        [
          { type: "threat_destroyed", faction, node },
          { type: "threat_spawned", faction, node: { ...node, id: 900 }, cause: "child" },
          { type: "threat_destroyed", faction, node: { ...node, id: 900 } },
        ] as const
      ).flatMap((event) => chronicleEvent(event, state) ?? []),
    );
  expect(featsOf(state, chronicle).firstThreatsGone).toBe(1);
});

test.each([
  [{}, {}, true],
  [{}, { conquest: false }, false],
  [{ conquest: false, conditions: [{ feat: "firstBossTurn", max: 7 }] }, { conquest: false }, true],
  [{ conditions: [{ feat: "firstBossTurn", max: 6 }] }, {}, false],
  [{ conditions: [{ feat: "firstBossTurn", max: 6 }] }, { firstBossTurn: undefined }, false],
  [{ conditions: [{ feat: "ladderStep", min: 0 }] }, {}, false],
  [{ conditions: [{ feat: "ladderStep", min: 0 }] }, { ladderStep: 0 }, true],
  [
    {
      conditions: [
        { feat: "peakDoom", min: 60 },
        { feat: "placesLost", max: 0 },
      ],
    },
    {},
    false,
  ],
  [{ commander: "ann" }, {}, true],
  [{ commander: "bob" }, {}, false],
])("the deed %j, with %j, is done: %s", (terms, feats, done) => {
  const deeds = deedsFileSchema.parse([{ id: "deed", name: "Deed", ...terms }]);
  expect(deeds.map((deed) => isDone(deed, { ...CONQUEST, ...feats }, ["ann"]))).toEqual([done]);
});

test("a deed that cannot be done, and a prize without a deed, are warned of", () => {
  const { diagnostics } = load({
    "relics.json": QUICK_FILES["relics.json"],
    "commanders.json": [{ ...basePack.overworld.commanders[0], id: "crown" }],
    "ladder.json": QUICK_FILES["ladder.json"],
    "deeds.json": [
      { id: "c", name: "C", conditions: [{ feat: "ladderStep", min: 3 }] },
      { id: "a", name: "A", commander: "nobody" },
      { id: "b", name: "B", conditions: [{ feat: "turns", min: 5, max: 4 }] },
    ],
  });
  expect(diagnostics.map(({ message }) => message)).toEqual(
    expect.arrayContaining([
      'commanders.json has no "nobody", so it cannot be done.',
      "`min` is above `max`, so it cannot be done.",
      'deeds.json has no "free", so this is never locked.',
      "The ladder has 2 steps, so it cannot be done.",
      'A relic and a commander are both "crown", so a deed that locks one locks both.',
    ]),
  );
});
