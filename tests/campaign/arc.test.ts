import { expect, test } from "vitest";
import { briefAttack } from "../../src/campaign/briefing.ts";
import { type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { bossLine, epilogueOf } from "../../src/campaign/story.ts";
import { blightOf } from "../../src/overworld/blight/outlook.ts";
import { factionBlightSchema } from "../../src/overworld/files/blight.ts";
import { mutationsFileSchema } from "../../src/overworld/files/mutations.ts";
import { mutationsOf } from "../../src/overworld/mutations.ts";
import { conquer } from "../../src/overworld/systems/conquest.ts";
import { threatsOf } from "../../src/overworld/world.ts";
import { stainsOf, withBlight } from "../overworld/blighted.ts";
import { faction, node, ofType } from "../overworld/lands.ts";
import { autoResolve, campaignFrom, engage, giants, play, purgeOf } from "./campaigns.ts";

const arc = { enabled: true, seatIntensity: 2, seatGain: 1, spreadGain: 1, marchTurns: 3 };

function war(drawing: string, mutations: unknown[] = []): CampaignState {
  const change = withBlight({ arc, tilesPerLevel: 1 }, (lands) =>
    Object.assign(lands, { mutations: mutationsFileSchema.parse(mutations) }),
  );
  const state = campaignFrom(drawing, change);
  giants(state);
  return state;
}

const endTurns = (state: CampaignState, turns: number) =>
  play(state, ...Array.from({ length: turns }, () => ({ type: "end_turn" as const })));

test("a faction collapses with its seat, and each survivor's seat grows and spreads faster", () => {
  const state = war("G1!@ G1 G2t ^ N1! , , , , , , ^ C1! , , , , H");
  engage(state);
  const { events } = autoResolve(state);
  expect(ofType(events, "faction_collapsed")[0]?.threats).toHaveLength(2);
  expect(ofType(events, "place_freed")).toHaveLength(1);
  expect(ofType(events, "raid_announced")).toEqual([]);
  expect(threatsOf(state.world).map(({ intensity }) => intensity)).toEqual([2, 2]);
  endTurns(state, 1);
  expect(stainsOf(state.world)).toBe("....xxxxx...xxxxx.");
});

test("each survivor gains a mutation that nobody has, and it reaches the map and the battle", () => {
  const mutation = { name: "Odd", abilities: ["fury"], modifiers: [{ figure: "spread", times: 0 }] };
  const state = war(
    "G1! N1! , C1! , H@",
    ["first", "second", "third"].map((id) => ({ id, ...mutation })),
  );
  const { world } = state;
  conquer(world, node(world, [0, 0]));
  const gained = ["Necromancers", "Cultists"].flatMap((name) => mutationsOf(world, faction(world, name).id));
  expect(new Set(gained).size).toBe(2);
  expect(blightOf(world).next).toEqual([]);
  expect(briefAttack(state, node(world, [1, 0])).mobAbilities).toEqual(["fury"]);
});

function lastMarch(): CampaignState {
  const state = war("G1! , N1! , , N1 , , , , , , , , , , , , , , , , , , , , , , , , H@");
  const announced: unknown[] = [];
  conquer(
    state.world,
    node(state.world, [0, 0]),
    (event) => event.type === "raid_announced" && announced.push(event),
  );
  expect(announced).toMatchObject([{ boss: true, turns: 3, intensity: 2, node: { id: state.world.home } }]);
  return state;
}

test("the last faction marches on home with its boss, and beating it there wins the war", () => {
  const state = lastMarch();
  endTurns(state, 3);
  expect(state.encounter?.briefing).toMatchObject({ tag: "boss", defence: true });
  autoResolve(state);
  expect(state.world.outcome?.won).toBe(true);
  expect(blightOf(state.world).tiles).toEqual([]);
});

test("giving way to the last march loses the war, and the story says so", () => {
  const state = lastMarch();
  expect(bossLine(state, "Necromancers", "march")?.line).toContain(node(state.world, [30, 0]).name);
  endTurns(state, 3);
  campaignRules.play(state, { type: "battle", action: { type: "retreat" } });
  expect(state.world.outcome?.reason).toBe("the home town fell");
  expect(epilogueOf(state, [])).toEqual([expect.stringContaining("rang until morning")]);
});

test("taking the last seat first calls the march off, and wins with nothing to mop up", () => {
  const { world } = lastMarch();
  conquer(world, node(world, [2, 0]));
  expect([world.raids, threatsOf(world)]).toEqual([[], []]);
});

test("a purge has the spreaders of its faction's blight", () => {
  const factions = [factionBlightSchema.parse({ faction: "Cultists", spreader: "knight" })];
  const state = campaignFrom("C1@ , H", withBlight({ factions }));
  engage(state);
  expect(purgeOf(state).setup.level.spreaderType).toBe("knight");
});
