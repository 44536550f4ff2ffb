import { expect, test } from "vitest";
import type * as z from "zod";
import { briefAttack } from "../../src/campaign/briefing.ts";
import { scoutingReach, wouldScout } from "../../src/campaign/finality.ts";
import { type CampaignAction, type CampaignState, campaignRules } from "../../src/campaign/rules.ts";
import { campaignSetup } from "../../src/campaign/setup.ts";
import { chebyshev, type Point } from "../../src/core/grid.ts";
import { required } from "../../src/core/required.ts";
import { PLAYER } from "../../src/overworld/components.ts";
import { diplomacyFileSchema } from "../../src/overworld/files/diplomacy.ts";
import { type QuestKind, questsFileSchema } from "../../src/overworld/files/quests.ts";
import { isKnown } from "../../src/overworld/fog/sight.ts";
import { parseWorld } from "../../src/overworld/notation.ts";
import { openQuest } from "../../src/overworld/quests/open.ts";
import { describeQuestReward, describeTask, questTurnsLeft } from "../../src/overworld/quests/queries.ts";
import { raid } from "../../src/overworld/systems/raids.ts";
import { setSquads } from "../../src/overworld/world.ts";
import { withBlight } from "../overworld/blighted.ts";
import { type Change, commander, faction, node, ofType } from "../overworld/lands.ts";
import { basePack } from "../support/packs.ts";
import { autoResolve, campaignFrom, engage, giants, play } from "./campaigns.ts";

type Template = NonNullable<z.input<typeof questsFileSchema>["templates"]>[number];

const END_TURN = { type: "end_turn" } as const;

function questsOf(...templates: (Partial<Template> & { kind: QuestKind })[]) {
  return questsFileSchema.parse({
    every: 1,
    templates: templates.map((own) => ({
      id: own.kind,
      name: `${own.kind} {place}`,
      reward: "gold",
      gold: 77,
      ...own,
    })),
  });
}

function campaignWith(drawing: string, quests: ReturnType<typeof questsOf>, more?: Change): CampaignState {
  const arc = { enabled: true, seatIntensity: 1, seatGain: 0, spreadGain: 0, marchTurns: 50 };
  const state = campaignFrom(
    drawing,
    withBlight({ tilesPerLevel: 0, arc }, (lands) => {
      Object.assign(lands, { quests });
      Object.assign(lands.rules.commanders, { movement: 4 });
      more?.(lands);
    }),
  );
  giants(state);
  return state;
}

const questOf = ({ world }: CampaignState) => required(world.quests[0], "quest");

const moveTo = ({ world }: CampaignState, to: Point): CampaignAction => ({
  type: "move",
  commander: commander(world).id,
  to,
});

function winAt(state: CampaignState, at: Point) {
  play(state, moveTo(state, at));
  engage(state);
  return autoResolve(state).events;
}

const FAR_SEATS = ", , , , , , , , , , G1! , N1! , C1!";

test("a town that blight will reach asks for the threat's end, and joins you for it", () => {
  const state = campaignWith(
    `H , , , , , , , @ , , G2 , , ?t ${FAR_SEATS}`,
    questsOf({ kind: "threatened", reward: "place" }),
  );
  const town = node(state.world, [14, 0]);
  expect(ofType(play(state, END_TURN), "quest_opened")).toMatchObject([{ tile: [11, 0], lastTurn: 4 }]);
  expect([
    describeTask(state.world, questOf(state)),
    describeQuestReward(state.world, questOf(state)),
  ]).toEqual(["Destroy warren", `${town.name} joins you`]);
  expect(ofType(winAt(state, [11, 0]), "quest_done")).toHaveLength(1);
  expect([town.owner, state.world.quests]).toEqual([PLAYER, []]);
});

test("the deadline allows for the march, and the quest ends when it has passed", () => {
  const state = campaignWith(
    `H@ , , , , , , , , G1 ${FAR_SEATS}`,
    questsOf({ kind: "escort", spareTurns: 0 }),
  );
  const drawing = `H@ , , , , , , , , C1 ${FAR_SEATS}`;
  const purge = campaignWith(drawing, questsOf({ kind: "purge", spareTurns: 0 }));
  // These battles have no escort objective, so no such quest could be done.
  expect(ofType(play(state, END_TURN), "quest_opened")).toEqual([]);
  play(purge, END_TURN);
  expect(questOf(purge).lastTurn).toBe(4);
  const late = campaignRules.clone(purge);
  play(purge, moveTo(purge, [9, 0]), END_TURN, END_TURN);
  expect([commander(purge.world).position, purge.world.quests.length]).toEqual([[9, 0], 1]);
  expect(ofType(play(late, END_TURN, END_TURN, END_TURN), "quest_ended")).toMatchObject([
    { reason: "its time has run out" },
  ]);
  expect(ofType(play(late, END_TURN), "quest_opened")).toEqual([]);
});

test("nothing is asked that no commander could do", () => {
  const quests = questsOf({ kind: "purge" });
  const [beyondTheSea, tooFar, unarmed] = ["H@ ~ C1", `H@ , , , ${FAR_SEATS} C1`, "H@ , C1"].map((drawing) =>
    campaignWith(drawing, quests),
  );
  if (unarmed) setSquads(unarmed.world, commander(unarmed.world).id, []);
  for (const state of [beyondTheSea, tooFar, unarmed])
    expect(state && ofType(play(state, END_TURN), "quest_opened")).toEqual([]);
});

test("a quest whose target has gone ends at once, and says why", () => {
  const state = campaignWith("H@ , C1! , C1 , G1! , N1!", questsOf({ kind: "purge" }));
  play(state, END_TURN);
  expect(ofType(winAt(state, [2, 0]), "quest_ended")).toMatchObject([
    { reason: "blight fell with its faction" },
  ]);
});

test("holding a place through a raid pays, and losing it does not", () => {
  const state = campaignWith(`H , +w@ , G1 ${FAR_SEATS}`, questsOf({ kind: "hold" }));
  raid(state.world, faction(state.world));
  play(state, END_TURN);
  const left = campaignRules.clone(state);
  play(state, END_TURN);
  expect(ofType(autoResolve(state).events, "quest_done")).toMatchObject([{ reward: "77 gold" }]);
  expect(state.world.offers).toMatchObject([{ gift: "quest", rewards: [{ kind: "purse", gold: 77 }] }]);
  expect(ofType(play(left, moveTo(left, [1, 0]), END_TURN), "quest_ended")).toMatchObject([
    { reason: `${node(left.world, [2, 0]).name} has fallen` },
  ]);
});

test.each([
  ["retake", "H@ , G2w", [2, 0]],
  ["break_seat", "H@ , G1! , , N1! , C1!", [2, 0]],
  ["relieve", "H , , @ , G3 ?t ~", [5, 0]],
] as const)("a %s quest is done by a win at its target", (kind, drawing, at) => {
  const state = campaignWith(`${drawing} ~ G1 , N1`, questsOf({ kind }));
  play(state, END_TURN);
  expect(ofType(winAt(state, at), "quest_done")).toHaveLength(1);
});

test("a summons is answered by coming", () => {
  const state = campaignWith(`H@ , , ?t ${FAR_SEATS}`, questsOf({ kind: "visit" }));
  play(state, END_TURN);
  expect(ofType(play(state, moveTo(state, [3, 0])), "quest_done")).toHaveLength(1);
});

const fog: Change = (lands) =>
  Object.assign(lands.fog, { enabled: true, campSight: 2, marchSight: 2, placeSight: 1 });

test("the quest to find a seat names none, and is done on sight of it", () => {
  const state = campaignWith("H@ , , , , , G1! , , ,", questsOf({ kind: "find_seat" }), fog);
  const seat = node(state.world, [6, 0]);
  play(state, END_TURN);
  expect([questOf(state).target, isKnown(state.world, seat.id)]).toEqual([undefined, false]);
  expect(chebyshev(questOf(state).at, seat.position)).toBeLessThanOrEqual(3);
  expect(ofType(play(state, moveTo(state, [4, 0])), "quest_done")).toHaveLength(1);
});

test("refugees make their threat's battle an escort", () => {
  const setup = campaignSetup({
    ...basePack,
    overworld: { ...basePack.overworld, quests: questsOf({ kind: "escort" }) },
  });
  // Gremlins never fight that objective otherwise.
  const state = { setup, world: parseWorld("H@ , , G1 , , G1!", setup.world) };
  const objective = () => briefAttack(state, node(state.world, [3, 0])).objective;
  expect(objective()).not.toBe("escort");
  openQuest(state.world);
  expect(objective()).toBe("escort");
});

test("at most three are open, and none where quests are turned off", () => {
  const kinds = ["purge", "visit", "retake", "break_seat"] as const;
  const quests = questsOf(...kinds.map((kind) => ({ kind, spareTurns: 20 })));
  const drawing = "H@ , ?t , C1 , G2w , G1! , N1!";
  const state = campaignWith(drawing, quests);
  const off = campaignFrom(drawing, (lands) => Object.assign(lands, { quests }), { quests: false });
  for (const each of [state, off]) play(each, END_TURN, END_TURN, END_TURN, END_TURN, END_TURN);
  expect([state.world.quests.length, off.world.quests.length]).toEqual([3, 0]);
});

test("the quest to find a seat outlasts an order played on a view, but not an alliance", () => {
  const factions = [{ faction: "Gremlins", deals: ["alliance"] }];
  const diplomacy = diplomacyFileSchema.parse({ enabled: true, alliesFrom: -100, factions });
  const state = campaignWith("H@ , , , , , G1! ~ N1!", questsOf({ kind: "find_seat" }), (lands) => {
    fog(lands);
    Object.assign(lands, { diplomacy });
  });
  play(state, END_TURN);
  const view = campaignRules.clone(campaignRules.view(state));
  play(view, moveTo(view, [1, 0]));
  expect(view.world.quests).toHaveLength(1);
  const events = play(state, { type: "deal", faction: faction(state.world).id, deal: "alliance" });
  expect(ofType(events, "quest_ended")).toMatchObject([{ reason: "the Gremlins are your allies now" }]);
});

test("a spell that every commander has learnt meanwhile is paid in gold", () => {
  const state = campaignWith(`H@ , , ?t ${FAR_SEATS}`, questsOf({ kind: "visit", reward: "spell" }));
  play(state, END_TURN);
  expect(describeQuestReward(state.world, questOf(state))).toBe("Blast");
  commander(state.world).spells = ["zap", "blast"];
  expect(ofType(play(state, moveTo(state, [3, 0])), "quest_done")).toMatchObject([{ reward: "77 gold" }]);
  expect(state.world.offers).toMatchObject([{ rewards: [{ kind: "purse", gold: 77 }] }]);
});

test("the deadline allows for a defence that takes the commander's encounter", () => {
  const state = campaignWith(`H@ , G1 , C1 ${FAR_SEATS}`, questsOf({ kind: "purge", spareTurns: 0 }));
  raid(state.world, faction(state.world));
  state.world.nextQuest = 2;
  play(state, END_TURN, END_TURN);
  expect([commander(state.world).hasFought, questTurnsLeft(state.world, questOf(state))]).toEqual([true, 2]);
});

test("no price is put on the seat whose fall wins the campaign", () => {
  const quests = questsOf({ kind: "break_seat", within: 9 });
  const state = campaignFrom("H@ , G1! , N1!", (lands) => Object.assign(lands, { quests }), {
    victory: { kind: "defeat", faction: "Gremlins" },
  });
  play(state, END_TURN);
  expect(questOf(state).at).toEqual([4, 0]);
});

test("a visit is marked as final where the place that joins would see new land", () => {
  const quests = questsOf({ kind: "visit", reward: "place" });
  const state = campaignWith(`H@ , , ?t ${FAR_SEATS}`, quests, (lands) =>
    Object.assign(lands.fog, { enabled: true, campSight: 6, marchSight: 1, placeSight: 5 }),
  );
  play(state, END_TURN);
  const view = campaignRules.view(state);
  expect(wouldScout(view, moveTo(view, [3, 0]))).toBe(true);
  expect(scoutingReach(view.world, commander(view.world))).toEqual([[3, 0]]);
});
