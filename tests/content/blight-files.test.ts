import { expect, test } from "vitest";
import { playOut } from "../../src/bots/bot.ts";
import { idleCampaignBot } from "../../src/bots/campaign/bots.ts";
import { campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { readBaseFiles } from "../../src/cli/files.ts";
import { loadPack } from "../../src/content/load-pack.ts";
import { createRandom } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { blightOf } from "../../src/overworld/blight/outlook.ts";

const base = readBaseFiles();

const load = (file: string, json: unknown) =>
  loadPack(base, new Map([[file, new TextEncoder().encode(JSON.stringify(json))]]));

const trait = { id: "odd", name: "Odd" };

test.each([
  ["blight.json", { fatalShare: 0.05 }, "of the land stained, and 5% loses it"],
  ["blight.json", { lines: [{ nodeType: "tower", radius: 3 }] }, "No place holds a line"],
  ["blight.json", { factions: [{ faction: "Gremlin" }] }, 'no faction "Gremlin"'],
  ["blight.json", { factions: [{ faction: "Orcs", spreader: "nope" }] }, 'no kind "nope"'],
  ["island_traits.json", [{ ...trait, outposts: Array(8).fill(5) }], "fewer outposts"],
  [
    "island_traits.json",
    [{ ...trait, player: [{ figure: "spread", times: 2 }] }],
    'The player has no "spread"',
  ],
  [
    "mutations.json",
    [{ ...trait, modifiers: [{ figure: "movement", add: 1 }] }],
    'A faction has no "movement"',
  ],
])("%s with %j is told: %s", (file, json, words) => {
  expect(load(file, json).diagnostics).toEqual([
    expect.objectContaining({ file, message: expect.stringContaining(words) }),
  ]);
});

test("a pack can turn blight off", () => {
  const { pack } = load("blight.json", { enabled: false, arc: { enabled: false } });
  const state = campaignRules.start(campaignSetup(required(pack, "pack")), 1);
  playOut(campaignRules, state, idleCampaignBot, createRandom(1), { maxTurns: 3 });
  expect(blightOf(state.world).share).toBe(0);
});

test("however modifiers are stacked, the game can be saved", () => {
  const { pack } = load("island_traits.json", [
    { ...trait, player: Array(6).fill({ figure: "movement", times: 1000 }) },
  ]);
  const setup = campaignSetup(required(pack, "pack"));
  const saved = campaignRules.serialize(campaignRules.start(setup, 1));
  expect(campaignRules.restore(saved, setup).world.commanders[0]?.movesLeft).toBe(1e9);
});
