import { expect, test } from "vitest";
import type * as z from "zod";
import { isUndoable } from "../../src/campaign/actions.ts";
import { type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { required } from "../../src/core/required.ts";
import { diplomacyFileSchema } from "../../src/overworld/files/diplomacy.ts";
import { scenesFileSchema } from "../../src/overworld/files/scenes.ts";
import { reviewStories } from "../../src/overworld/review/stories.ts";
import { consequencesOf, toldScene } from "../../src/overworld/scenes/queries.ts";
import { collapse } from "../../src/overworld/systems/conquest.ts";
import { squadsOf } from "../../src/overworld/world.ts";
import { stainsOf, withBlight } from "../overworld/blighted.ts";
import { type Change, commander, faction, node, ofType } from "../overworld/lands.ts";
import { basePack } from "../support/packs.ts";
import { withArmy } from "./armies.ts";
import { campaignFrom, play } from "./campaigns.ts";

type Scene = NonNullable<z.input<typeof scenesFileSchema>["scenes"]>[number];
type Choice = Omit<Scene["choices"][number], "text">;

const END_TURN = { type: "end_turn" } as const;
const QUIET = "H@ , , , , , , , , , , , G4 ,";

function sceneOf(at: Scene["at"], ...choices: Choice[]): Scene {
  const text = "{commander} hears {threat}.";
  return {
    id: at,
    at,
    name: "Drums",
    text,
    choices: choices.map((choice) => ({ text: "Do it", ...choice })),
  };
}

function campaignWith(drawing: string, scene: Scene, more?: Change): CampaignState {
  const change = withArmy((lands) => {
    Object.assign(lands, { scenes: scenesFileSchema.parse({ scenes: [scene] }) });
    more?.(lands);
  });
  return campaignFrom(drawing, withBlight({ tilesPerLevel: 0 }, change));
}

const answer = (choice: number) => ({ type: "answer_scene", choice }) as const;
const openOf = ({ world }: CampaignState) => required(world.scene, "scene");

test("a turn with no fight in reach begins with a scene, and each comes once", () => {
  const road = sceneOf("road", {}, {});
  const [quiet, busy] = [campaignWith(QUIET, road), campaignWith("H@ , , G1", road)];
  expect(ofType(play(busy, END_TURN), "scene_opened")).toEqual([]);
  play(quiet, END_TURN);
  expect(toldScene(quiet.world, openOf(quiet)).text).toBe(`${commander(quiet.world).name} hears warren.`);
  expect(ofType(play(quiet, answer(0), END_TURN), "scene_opened")).toEqual([]);
});

test("a choice does all that it shows, costs first", () => {
  const choice = {
    gold: -100,
    materials: 2,
    health: -0.5,
    mana: -4,
    steps: -3,
    wash: 2,
    intensity: -1,
    gift: "rare_relic",
  } as const;
  const state = campaignWith(QUIET, sceneOf("road", choice, {}));
  const { world } = state;
  play(state, END_TURN);
  const [gift] = openOf(state).gifts;
  const relic = gift?.kind === "relic" ? gift.id : undefined;
  expect(consequencesOf(world, openOf(state), 0).map(({ words }) => words)).toEqual([
    "−100 gold",
    "−50% health",
    "−4 mana",
    "−3 steps this turn",
    "+2 iron, wood and stone",
    relic,
    "Washes 2 tiles of blight",
    "warren: −1 intensity",
  ]);
  const health = () => squadsOf(world, commander(world).id).map((squad) => squad.health);
  const before = { ...commander(world), ...world.stock, health: health(), stains: stainsOf(world) };
  play(state, answer(0));
  expect(world.stock).toMatchObject({ gold: before.gold - 100, iron: before.iron + 2 });
  expect(commander(world)).toMatchObject({ mana: before.mana - 4, movesLeft: 5 });
  expect(health()).toEqual(before.health.map((full) => Math.ceil(full / 2)));
  expect([world.relics, node(world, [12, 0]).intensity, world.scene]).toEqual([[relic], 3, undefined]);
  expect([before.stains, stainsOf(world)]).toEqual(["..........xxxx", "............xx"]);
});

test.each([
  [{ commander: "warden" }, "Needs warden."],
  [{ relic: "x" }, "Needs x."],
  [{ gold: -5000 }, "That costs 5000 gold. You are 3950 gold short."],
  [{ steps: -9 }, "has 8 steps left."],
  [{ mana: -99 }, "has only"],
])("a choice with %j is refused without it", (choice, message) => {
  const state = campaignWith(QUIET, sceneOf("road", choice, {}));
  play(state, END_TURN);
  expect(campaignRules.refusal(state, answer(0))?.message).toContain(message);
  expect(campaignRules.actions(state).filter(({ type }) => type === "answer_scene")).toEqual([answer(1)]);
});

test("End Turn takes the last choice, which takes what there is and fells nobody", () => {
  const state = campaignWith(QUIET, sceneOf("road", {}, { gold: -5000, health: -1 }));
  const paid = campaignRules.clone(state);
  expect(ofType(play(state, END_TURN, END_TURN), "scene_answered")).toHaveLength(1);
  expect(state.world.stock.gold).toBe(50);
  play(paid, END_TURN, answer(1));
  expect(squadsOf(paid.world, commander(paid.world).id).map(({ health }) => health)).toEqual([1, 1, 1]);
});

test("a ruin is explored once, from its own tile, and that cannot be undone", () => {
  const state = campaignWith("H@ , , G1", sceneOf("ruin", { gift: "spell" }, {}));
  const { id } = commander(state.world);
  const explore = { type: "explore", commander: id } as const;
  state.world.ruins = [{ at: [1, 0], found: true }];
  expect(campaignRules.refusal(state, explore)?.reason).toBe("wrong_place");
  play(state, { type: "move", commander: id, to: [1, 0] }, explore, answer(0));
  expect([state.world.ruins, isUndoable(explore), isUndoable(answer(0))]).toEqual([[], false, false]);
  expect(state.world.offers).toMatchObject([{ gift: "scene", rewards: [{ kind: "spell", id: "blast" }] }]);
});

test("a view holds only the ruins that have been found, and not what is to come", () => {
  const state = campaignRules.start(campaignSetup(basePack), 3);
  const { ruins, storySeed } = campaignRules.view(state).world;
  expect([ruins, storySeed]).toEqual([state.world.ruins.filter(({ found }) => found), 0]);
  expect(ruins.length).toBeLessThan(state.world.ruins.length);
  const clear = campaignRules.start(campaignSetup(basePack, { fog: false }), 3);
  expect(campaignRules.view(clear).world.ruins).toHaveLength(state.world.ruins.length);
  expect(campaignRules.start(campaignSetup(basePack, { quests: false }), 3).world.ruins).toEqual([]);
});

test("a placeholder that nothing fills is pointed out", () => {
  const scenes = scenesFileSchema.parse({
    scenes: [{ ...sceneOf("road", {}, {}), text: "{comander} rides." }],
  });
  expect([...reviewStories({ ...basePack.overworld, scenes })]).toMatchObject([
    { severity: "warning", path: ["scenes", 0, "text"], message: expect.stringContaining("{comander}") },
  ]);
});

test.each([
  [{ intensity: 1 }, "G5"],
  [{ intensity: -1 }, "G1"],
  [{ wash: 3 }, "G1"],
])("no scene comes whose %j could do nothing to %s", (choice, threat) => {
  const state = campaignWith(QUIET.replace("G4", threat), sceneOf("road", choice, {}));
  expect(ofType(play(state, END_TURN), "scene_opened")).toEqual([]);
});

test("a choice is refused once its spell is known to all, or its faction has fallen", () => {
  const diplomacy = diplomacyFileSchema.parse({
    enabled: true,
    factions: [{ faction: "Gremlins", deals: ["truce"] }],
  });
  const scene = sceneOf("road", { gift: "spell" }, { disposition: 10 }, {});
  const state = campaignWith(`${QUIET} N1`, scene, (lands) => Object.assign(lands, { diplomacy }));
  const refusals = () => [0, 1].map((choice) => campaignRules.refusal(state, answer(choice))?.message);
  play(state, END_TURN);
  expect(refusals()).toEqual([undefined, undefined]);
  commander(state.world).spells = ["zap", "blast"];
  collapse(state.world, faction(state.world), [0, 0]);
  expect(refusals()).toEqual(["Every commander knows Blast.", "The Gremlins are no more."]);
});

test("a choice that fills doom loses at once", () => {
  const state = campaignWith(QUIET, sceneOf("road", { intensity: 1 }, {}), (lands) =>
    Object.assign(lands.config.victoryConditions, { maxThreatInfluence: 4 }),
  );
  play(state, END_TURN, answer(0));
  expect(state.world.outcome).toEqual({ won: false, reason: "threats overran the land" });
});
