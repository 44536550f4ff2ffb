import { expect, test } from "vitest";
import { chronicleEntry } from "../../src/campaign/chronicle/entry.ts";
import {
  type ChronicleEvent,
  type ChronicleType,
  chronicleEvent,
} from "../../src/campaign/chronicle/events.ts";
import { newestFirst, turnShown } from "../../src/campaign/chronicle/turns.ts";
import type { CampaignEvent } from "../../src/campaign/events.ts";
import type { CampaignState } from "../../src/campaign/state.ts";
import { commander, faction } from "../overworld/lands.ts";
import { autoResolve, campaignFrom, engage, play, standIdle } from "./campaigns.ts";

test("victory triggers, and the chronicle holds the whole story with the data for the journey file", () => {
  const state = campaignFrom("C1 , +w , , , H@", ({ rules }) => rules.names.places.splice(0, 2, "Ash"));
  const tell = (events: CampaignEvent[]) => events.flatMap((event) => chronicleEntry(event, state) ?? []);
  commander(state.world).name = "Ada";
  faction(state.world, "Cultists").intent = "raid";
  const entries = [
    ...[1, 2, 3].flatMap(() => tell(play(state, { type: "end_turn" }))),
    ...tell(play(state, { type: "move", commander: commander(state.world).id, to: [0, 0] })),
    ...tell(engage(state)),
    ...tell(autoResolve(state).events),
  ];

  expect(entries.map(({ tick, description }) => `${tick} ${description}`)).toEqual([
    "1 blight now grows at 60% of its usual pace.",
    "1 The Cultists will raid Ash Watch in 2 turns, at intensity 3.",
    "1 The Cultists lie low.",
    "1 Turn 1 ends with doom at 0. You gain 50 gold, 2 stone.",
    "2 Turn 2 ends with doom at 0. You gain 50 gold, 2 stone.",
    "3 The Cultists raid Ash Watch.",
    "3 Ash Watch falls to the Cultists without a fight.",
    "3 Turn 3 ends with doom at 0. You gain 50 gold, 2 stone.",
    "3 Ada marches 6 tiles.",
    "3 Ada faces blight (intensity 1).",
    "3 Ada wins the purge of blight and gains 165 gold, 2 iron.",
    "3 blight is destroyed.",
    "3 The Cultists are no more.",
    "3 Ash Watch is free of the Cultists, and neutral.",
    "3 Victory: every threat destroyed.",
  ]);
  const data = (type: string) => entries.findLast((entry) => entry.type === type)?.data;
  expect(data("turn_ended")).toMatchObject({
    doom: 0,
    threats: 1,
    playerNodes: 1,
    gold: 1150,
    factions: [{ name: "Cultists", strength: 7, territory: 1, intent: "idle" }],
  });
  expect(data("encounter_ended")).toMatchObject({
    kind: "purge",
    faction: "Cultists",
    won: true,
    squadsLost: 0,
    x: 0,
  });
  expect(data("game_ended")).toMatchObject({ won: true, threats: 0 });
  expect(JSON.parse(JSON.stringify(entries))).toStrictEqual(entries);
});

/** Ends turns and loses every defence. Gives the turn that was on show at the last action, and the chronicle. */
function idleToTheEnd(state: CampaignState) {
  const chronicle: ChronicleEvent[] = [];
  let shown = 0;
  while (!state.world.outcome && state.world.tick < 10) {
    shown = turnShown(state.world);
    const events = state.encounter ? standIdle(state).events : play(state, { type: "end_turn" });
    chronicle.push(...events.flatMap((event) => chronicleEvent(event, state) ?? []));
  }
  const dated = [...newestFirst(chronicle, state.world.setup)];
  const turnsOf = (type: ChronicleType) =>
    dated.flatMap(({ event, turn }) => (event.type === type ? turn : []));
  return { shown, turnsOf };
}

test.each([
  { what: "an empty home falls", drawing: "C1 , H , , , , @", turns: 9, last: 3 },
  { what: "a defended home falls", drawing: "C1 , H@", turns: 9, last: 4 },
  { what: "home falls to the last turn's raid", drawing: "C1 , H@", turns: 3, last: 3 },
])("when $what, the chronicle gives the turn that was on show", ({ drawing, turns, last }) => {
  const state = campaignFrom(drawing, undefined, { victory: { kind: "survive", turns } });
  faction(state.world, "Cultists").intent = "raid";
  const { shown, turnsOf } = idleToTheEnd(state);
  expect(state.world.outcome?.reason).toBe("the home town fell");
  expect([shown, ...turnsOf("place_captured"), ...turnsOf("game_ended")]).toEqual([last, last, last]);
  expect(turnsOf("turn_ended")).toEqual([3, 2, 1]);
  expect(turnsOf("raid_announced")).toEqual([1]);
});
