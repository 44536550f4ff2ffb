import fc from "fast-check";
import { expect, test } from "vitest";
import { retreatWarning } from "../../src/campaign/retreat.ts";
import { type CampaignAction, type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { createRandom, pick } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { addSquad } from "../../src/overworld/entities.ts";
import { hostileNodes } from "../../src/overworld/sides.ts";
import { setSquads, squadsOf } from "../../src/overworld/world.ts";
import { commander, faction, node, ofType } from "../overworld/lands.ts";
import { autoResolve, battleOf, campaignFrom, engage, giants, play, standIdle } from "./campaigns.ts";

/** The first commander stands on a threat, and the second, with no squads, at home. */
function twoCommanders(): CampaignState {
  const state = campaignFrom("G1@ G1 G1 H@ G1 G1 G1 G1 G1");
  giants(state);
  setSquads(state.world, commander(state.world, 1).id, []);
  return state;
}

const firstSquad = ({ world }: CampaignState, holder: number) =>
  required(squadsOf(world, holder)[0], "squad").id;

test("a squad that has fought cannot be fetched by another commander until the next turn", () => {
  const state = twoCommanders();
  const [first, second] = [commander(state.world).id, commander(state.world, 1).id];
  engage(state);
  autoResolve(state);
  const squad = firstSquad(state, first);
  play(state, { type: "garrison", commander: first, squad, node: state.world.home });
  const withdraw = { type: "withdraw", commander: second, squad } as const;
  expect(campaignRules.refusal(state, withdraw)?.message).toBe(
    "The Guards have fought this turn, and rest until the next.",
  );
  play(state, { type: "end_turn" }, withdraw);
});

test("a unit that has fought cannot fight again from a fresh squad", () => {
  const state = campaignFrom("G1 +t@ H@ G1");
  const [first, second] = [commander(state.world).id, commander(state.world, 1).id];
  const { world } = state;
  giants(state);
  setSquads(world, first, squadsOf(world, first).slice(0, 1));
  setSquads(world, second, []);
  play(state, { type: "move", commander: first, to: [0, 0] });
  engage(state);
  autoResolve(state);
  const veteran = firstSquad(state, first);
  const fresh = addSquad(world, first, "melee").id;
  play(
    state,
    { type: "dismiss", commander: first, squad: fresh, slot: 0 },
    { type: "transfer", commander: first, squad: veteran, slot: 0, toSquad: fresh },
    { type: "garrison", commander: first, squad: fresh, node: world.home },
  );
  expect(campaignRules.refusal(state, { type: "withdraw", commander: second, squad: fresh })?.reason).toBe(
    "already_fought",
  );
});

function shufflingOrders({ world }: CampaignState): CampaignAction[] {
  return world.commanders.flatMap(({ id }): CampaignAction[] => [
    { type: "engage", commander: id },
    ...hostileNodes(world)
      .slice(0, 1)
      .map(({ position }) => ({ type: "move" as const, commander: id, to: position })),
    ...squadsOf(world, id).map((squad) => ({
      type: "garrison" as const,
      commander: id,
      squad: squad.id,
      node: world.home,
    })),
    ...squadsOf(world, world.home).map((squad) => ({
      type: "withdraw" as const,
      commander: id,
      squad: squad.id,
    })),
  ]);
}

test("no squad fights twice in a turn, however squads are passed around", () => {
  let secondFights = 0;
  const property = fc.property(fc.nat(), (seed) => {
    const state = twoCommanders();
    const random = createRandom(seed);
    const fought: number[] = [];
    let fights = 0;
    for (let order = 0; order < 40 && !state.world.outcome; order++) {
      campaignRules.play(state, pick(random, shufflingOrders(state)));
      if (!state.encounter) continue;
      fought.push(...battleOf(state).setup.squads.map(({ id }) => id));
      autoResolve(state);
      if (++fights === 2) secondFights++;
    }
    expect(new Set(fought).size).toBe(fought.length);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(secondFights).toBeGreaterThan(0);
});

test("a raid that is due on the last turn must be repelled before that turn is survived", () => {
  const raided = () => {
    const state = campaignFrom("G1 , H@", undefined, { victory: { kind: "survive", turns: 3 } });
    giants(state);
    faction(state.world).intent = "raid";
    play(state, { type: "end_turn" }, { type: "end_turn" }, { type: "end_turn" });
    expect(state.world.outcome).toBeUndefined();
    return state;
  };
  const held = raided();
  expect(ofType(autoResolve(held).events, "raid_repelled")).toHaveLength(1);
  expect(held.world.outcome).toEqual({ won: true, reason: "held out to the end" });
  const lost = raided();
  play(lost, { type: "battle", action: { type: "retreat" } });
  expect(lost.world.outcome).toEqual({ won: false, reason: "the home town fell" });
});

test("a failed retake leaves a captured place at its raid's intensity", () => {
  const state = campaignFrom("G2t@ G1 H");
  engage(state);
  standIdle(state);
  expect(node(state.world, [0, 0]).intensity).toBe(2);
});

test.each([
  ["G1@ , H", /^The enemy stays as it is/],
  ["G1 +t@ , H", /falls to the Gremlins, and its garrison is lost/],
  ["G1 , H@", /falls, and the campaign is lost/],
])("a retreat in %s says what it leads to", (drawing, warning) => {
  const state = campaignFrom(drawing);
  faction(state.world).intent = "raid";
  if (drawing.startsWith("G1@")) engage(state);
  while (!state.encounter) play(state, { type: "end_turn" });
  expect(retreatWarning(state)).toMatch(warning);
});

test("a retreat that still survives the last turn is not called a lost campaign", () => {
  const state = campaignFrom("G1 +t@ , H", undefined, { victory: { kind: "survive", turns: 3 } });
  faction(state.world).intent = "raid";
  while (!state.encounter) play(state, { type: "end_turn" });
  expect(retreatWarning(state)).toMatch(/falls to the Gremlins/);
});
