import { expect, test } from "vitest";
import type { BattleContent } from "../../src/battle/content.ts";
import { reviewBattleContent } from "../../src/battle/review/content.ts";
import { contentOf, mob } from "./test-content.ts";

const found = (content: BattleContent) =>
  reviewBattleContent(content).map(({ severity, file, path }) => `${severity} ${file} ${path.join(".")}`);

const sound = { spawn_budget: 30 };
const [one, dear] = [mob("a"), mob("b", { spawn_weight: 25 })];

test.each<[string, Parameters<typeof contentOf>, string[]]>([
  ["sound content", [[one], [sound]], []],
  [
    "a repeated number",
    [[one], [sound, { ...sound, wave_number: 1 }]],
    ["error wave_data.json 1.wave_number"],
  ],
  [
    "a repeated number outside the siege",
    [[one], [sound, { ...sound, wave_number: 1, in_siege: false }]],
    [],
  ],
  [
    "no mob in the tiers",
    [[one], [{ allowed_mob_tiers: [7] }]],
    ["error wave_data.json 0.allowed_mob_tiers"],
  ],
  ["all weights 0", [[mob("a", { spawn_weight: 0 })]], ["error wave_data.json 0.allowed_mob_tiers"]],
  ["no mob in the tiers, but specific ones", [[one], [{ allowed_mob_tiers: [7], specific_mobs: ["a"] }]], []],
  ["min_mobs always above the budget", [[one], [{ min_mobs: 2 }]], ["warning wave_data.json 0.min_mobs"]],
  [
    "min_mobs sometimes above the budget",
    [[one, dear], [{ ...sound, min_mobs: 2 }]],
    ["warning wave_data.json 0.min_mobs"],
  ],
  [
    "min_mobs above the budget only after two different mobs",
    [[5, 12, 16].map((cost) => mob(`m${cost}`, { spawn_weight: cost })), [{ ...sound, min_mobs: 3 }]],
    ["warning wave_data.json 0.min_mobs"],
  ],
  [
    "dear mobs that always leave enough for min_mobs",
    [[5, 12, 13].map((cost) => mob(`m${cost}`, { spawn_weight: cost })), [{ spawn_budget: 31, min_mobs: 3 }]],
    [],
  ],
  [
    "min_mobs above the budget at another faction's prices",
    [[one, mob("o", { faction: "Orcs", spawn_weight: 50 })], [sound]],
    ["warning wave_data.json 0.min_mobs"],
  ],
  [
    "min_mobs above max_mobs",
    [[one], [{ ...sound, min_mobs: 3, max_mobs: 2 }]],
    ["warning wave_data.json 0.min_mobs"],
  ],
  ["max_mobs out of reach", [[one], [{ spawn_budget: 20 }]], ["note wave_data.json 0.max_mobs"]],
  ["an empty wave", [[one], [{ min_mobs: 0, max_mobs: 0 }]], ["warning wave_data.json 0.max_mobs"]],
  ["an empty siege", [[one], [{ ...sound, in_siege: false }]], ["warning wave_data.json "]],
  [
    "a stronger mob that costs less",
    [[one, mob("b", { tier: 2, spawn_weight: 5 })], [sound]],
    ["note mob_data.json 1.spawn_weight"],
  ],
  [
    "the same with a spawn_cost",
    [[one, mob("b", { tier: 2, spawn_weight: 5, spawn_cost: 15 })], [sound]],
    [],
  ],
  [
    "a faction with no mob for a wave",
    [[one, mob("o", { faction: "Orcs", tier: 2 })], [sound]],
    ["warning mob_data.json 1.faction"],
  ],
])("%s", (_, files, problems) => {
  expect(found(contentOf(...files))).toEqual(problems);
});

test("a drop whose least is above its most", () => {
  const lootTables = [{ id: "purse", drops: [{ resource: "gold", chance: 1, least: 5, most: 1 } as const] }];
  expect(found({ ...contentOf([one], [sound]), lootTables })).toEqual([
    "error loot_tables.json 0.drops.0.least",
  ]);
});

test("a message gives the cause and the fix", () => {
  expect(reviewBattleContent(contentOf([one], [{ min_mobs: 2 }]))[0]?.message).toBe(
    '"w1" breaks its budget of 10 to reach 2 mobs: the cheapest mob, "a", costs 10. Raise `spawn_budget` to 20 or lower `min_mobs`.',
  );
});
