import { expect, test } from "vitest";
import { playOut } from "../../src/bots/bot.ts";
import { BATTLE_BOTS, greedyCampaignBot } from "../../src/bots/index.ts";
import { createRandom } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { Game } from "../../src/history/game.ts";
import { formatJourney, journeyFileName } from "../../src/history/journey.ts";
import { battleMode, campaignMode, puzzleMode } from "../../src/history/mode.ts";
import { basePack } from "../support/packs.ts";
import { CAMPAIGN, newGame, PUZZLE, playAtRandom, SIEGE, WITHOUT_FOG } from "./support.ts";

test("a level can be taken back three times, and a reload gives none of them back", () => {
  const mode = puzzleMode(basePack, PUZZLE);
  let game = newGame(mode);
  for (let undo = 0; undo < 3; undo++) {
    playAtRandom(game, 1).undo();
    expect(mode.fingerprint(game.state)).toBe(game.save.openingHash);
    game = new Game(mode, game.save);
  }
  playAtRandom(game, 1).undo();
  expect(game.undoRefusal).toBe("No undo is left in this level.");
  expect(game.save.steps).toHaveLength(1);
});

test("a booster cannot be taken back, nor the move before it", () => {
  const game = playAtRandom(newGame(puzzleMode(basePack, PUZZLE)), 1);
  expect(game.play({ type: "shuffle" }).rejection).toBeUndefined();
  expect(game.undoRefusal).toBeDefined();
});

test("in a battle every action of the round can be taken back, and plays the same again", () => {
  const game = newGame(battleMode(basePack, SIEGE));
  const random = createRandom(1, "bot");
  let undone = 0;
  while (game.save.turns < 8 && !game.save.outcome) {
    const [before, action] = [game.save, BATTLE_BOTS.greedy(game.state, random)];
    const { events } = game.play(action);
    if (action.type === "end_round" || action.type === "break_camp") {
      expect(game.undoRefusal).toBeDefined();
      continue;
    }
    game.undo();
    expect([game.save.state, game.save.steps]).toEqual([before.state, before.steps]);
    expect(game.play(action).events).toEqual(events);
    undone++;
  }
  expect(undone).toBeGreaterThan(8);
});

test("a march can be taken back with its line in the chronicle, until the turn ends", () => {
  const game = newGame(campaignMode(basePack, WITHOUT_FOG));
  const march = required(
    game.mode.rules.actions(game.state).find(({ type }) => type === "move"),
    "march",
  );
  game.play(march);
  expect(game.save.chronicle.map(({ type }) => type)).toEqual(["commander_moved"]);
  game.undo();
  expect(game.save.chronicle).toEqual([]);
  expect(game.mode.fingerprint(game.state)).toBe(game.save.openingHash);
  game.play(march);
  game.play({ type: "end_turn" });
  expect(game.undoRefusal).toBeDefined();
});

test("a rejected action leaves no trace", () => {
  const game = newGame(puzzleMode(basePack, PUZZLE));
  const before = game.save;
  expect(game.play({ type: "tap", at: [-1, 0] }).rejection?.reason).toBe("off_board");
  expect(game.save).toBe(before);
});

test("the journey of a campaign adds up to what was played", () => {
  const mode = campaignMode(basePack, CAMPAIGN);
  const [game, mirror] = [newGame(mode), mode.start(1)];
  const seen = { won: 0, destroyed: 0 };
  playOut(mode.rules, mirror, greedyCampaignBot(), createRandom(1, "bot"), {
    maxTurns: 8,
    played: (action) => game.play(action),
    emit(event) {
      if (event.type === "encounter_ended" && event.won) seen.won++;
      if (event.type === "threat_destroyed") seen.destroyed++;
    },
  });
  const journey = JSON.parse(formatJourney(game.save));
  expect(seen.won).toBeGreaterThan(0);
  expect(journey).toMatchObject({
    start_tick: 0,
    final_tick: mirror.world.tick,
    total_ticks: mirror.world.tick,
    outcome: "in_progress",
    threat_summary: { destroyed: seen.destroyed },
    combat_summary: { won: seen.won },
  });
  expect(Object.keys(journey.faction_summary).sort()).toEqual(
    mirror.world.factions.map(({ name }) => name).sort(),
  );
  expect(Object.keys(journey.events[0])).toEqual([
    "index",
    "tick",
    "type",
    "entity_id",
    "description",
    "data",
  ]);
  expect(journeyFileName(new Date(2027, 0, 5, 9, 3, 7))).toBe("journey_20270105_090307.json");
});

test("a campaign whose End Turn is prepared before every action is the campaign that it would have been", () => {
  const mode = campaignMode(basePack, CAMPAIGN);
  const [plain, prepared] = [newGame(mode), newGame(mode)];
  const [bot, random] = [greedyCampaignBot(), createRandom(1, "bot")];
  let taken = 0;
  while (plain.save.turns < 8 && !plain.save.outcome) {
    const [before, draft] = [prepared.save, prepared.prepare({ type: "end_turn" })];
    expect(prepared.save).toBe(before);
    const action = bot(mode.rules.view(plain.state), random);
    const played = prepared.play(action);
    expect(played).toEqual(plain.play(action));
    if (played.events === draft.events) taken++;
  }
  expect(taken).toBeGreaterThanOrEqual(7);
  const times = { startedAt: "", savedAt: "" };
  expect({ ...prepared.save, ...times }).toEqual({ ...plain.save, ...times });
});

test("a prepared End Turn is dropped by another order, and by an undo", () => {
  const mode = campaignMode(basePack, WITHOUT_FOG);
  const endTurn = { type: "end_turn" } as const;
  const march = required(
    mode.rules.actions(mode.start(1)).find(({ type }) => type === "move"),
    "march",
  );
  const [marched, undone, plain] = [newGame(mode), newGame(mode), newGame(mode)];
  const marchedPlainly = newGame(mode);
  marched.prepare(endTurn);
  for (const game of [marched, marchedPlainly, undone]) game.play(march);
  undone.prepare(endTurn);
  undone.undo();
  for (const game of [marched, marchedPlainly, undone, plain]) game.play(endTurn);
  expect(marched.save.state).toEqual(marchedPlainly.save.state);
  expect(undone.save.state).toEqual(plain.save.state);
  expect(marched.save.state).not.toEqual(plain.save.state);
});
