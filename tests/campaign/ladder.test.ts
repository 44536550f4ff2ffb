import { expect, test } from "vitest";
import { briefAttack } from "../../src/campaign/briefing.ts";
import { campaignRules } from "../../src/campaign/rules.ts";
import { type CampaignOptions, campaignSetup } from "../../src/campaign/setup.ts";
import { required } from "../../src/core/required.ts";
import { PLAYER } from "../../src/overworld/components.ts";
import { figureOf } from "../../src/overworld/figures.ts";
import { mutationsOf } from "../../src/overworld/mutations.ts";
import { threatsOf } from "../../src/overworld/world.ts";
import { packWith } from "../support/packs.ts";

const pack = packWith({
  "island_traits.json": [],
  "commanders.json": [],
  "mutations.json": ["a", "b", "c", "d"].map((id) => ({ id, name: id })),
  "ladder.json": {
    difficulty: "easy",
    steps: [
      { name: "Poor", player: [{ figure: "goldReward", times: 0.5 }] },
      { name: "Far", factions: [{ figure: "raidReach", add: 3 }], abilities: ["venom"], mutated: 1 },
      { name: "Changed", mutated: 4 },
    ],
  },
});

const start = (options: Partial<CampaignOptions>) => campaignRules.start(campaignSetup(pack, options), 5);

test("each step adds its hardship to those below it, on the difficulty that the ladder names", () => {
  const felt = [0, 1, 2, 3].map((ladder) => {
    const state = start({ ladder });
    const { world } = state;
    const threat = required(threatsOf(world).at(-1), "threat");
    return [
      world.setup.difficulty.name,
      figureOf(world, PLAYER, "goldReward", 100),
      figureOf(world, threat.owner, "raidReach", 10),
      briefAttack(state, threat).mobAbilities,
      world.factions.map(({ id }) => mutationsOf(world, id).length),
    ];
  });
  expect(felt).toEqual([
    ["Easy", 100, 10, [], [0, 0, 0]],
    ["Easy", 50, 10, [], [0, 0, 0]],
    ["Easy", 50, 13, ["venom"], [1, 0, 0]],
    ["Easy", 50, 13, ["venom"], [1, 1, 1]],
  ]);
});

test("step 0 is the plain difficulty, and a save of a higher step gains nothing twice", () => {
  const { serialize, restore } = campaignRules;
  expect(serialize(start({ ladder: 0 }))).toEqual(serialize(start({ difficulty: "Easy" })));
  const top = start({ ladder: 3 });
  expect(serialize(restore(serialize(top), top.setup))).toEqual(serialize(top));
});

test("a step that the ladder lacks, or another difficulty, is refused", () => {
  expect(() => start({ ladder: 4 })).toThrow("There is no step 4: the ladder has 3 steps.");
  expect(() => start({ ladder: 1, difficulty: "Hard" })).toThrow(
    "The ladder is played on Easy, not on Hard.",
  );
});

test("a pack with difficulties of its own climbs from the last of them, and borrows none", () => {
  const own = packWith({
    "difficultyconfig.json": {
      difficulties: [{ name: "Calm" }, { name: "Grim" }],
      defaultDifficulty: "Calm",
    },
  });
  expect(own.overworld.difficulty.difficulties).toHaveLength(2);
  expect(campaignSetup(own, { ladder: 1 }).world.difficulty.name).toBe("Grim");
});
