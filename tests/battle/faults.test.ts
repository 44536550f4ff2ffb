import { isDeepStrictEqual as same } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { NOWHERE } from "../../src/battle/board.ts";
import { belongsToWave, isStanding } from "../../src/battle/fighter.ts";
import {
  type BattleAction,
  type BattleEvent,
  type BattleState,
  battleRules,
} from "../../src/battle/rules.ts";
import { greedyBattleBot } from "../../src/bots/battle/greedy-bot.ts";
import { isJsonObject, type Json } from "../../src/core/json.ts";
import { chance, createRandom, pick, type Random } from "../../src/core/random.ts";
import { preview } from "../../src/core/rules.ts";
import { encounters, oddBattles, sieges } from "./arbitrary-battles.ts";
import { END, eventsOf } from "./drawn-battle.ts";

interface Moment {
  before: BattleState;
  action: BattleAction;
  events: BattleEvent[];
  after: BattleState;
}

/** Mostly good play, so that battles last and are often won, with enough blunders to reach odd positions. */
function record(state: BattleState, random: Random): Moment[] {
  const moments: Moment[] = [];
  while (!state.outcome && moments.length < 250) {
    const before = battleRules.clone(state);
    const action = chance(random, 0.15)
      ? pick(random, battleRules.actions(state))
      : greedyBattleBot(state, random);
    const events: BattleEvent[] = [];
    battleRules.play(state, action, (event) => events.push(event));
    moments.push({ before, action, events, after: battleRules.clone(state) });
  }
  return moments;
}

const games = fc
  .sample(fc.oneof(encounters, encounters, sieges, oddBattles, oddBattles), { seed: 1, numRuns: 50 })
  .map((setup, seed) => record(battleRules.start(setup, seed), createRandom(seed, "bot")));
const moments = games.flat();
const someMoments = moments.filter((_, index) => index % 7 === 0);

function always(holds: (moment: Moment) => boolean, among = moments): void {
  expect(among.length).toBeGreaterThan(20);
  expect(among.filter((moment) => !holds(moment)).map(({ action, events }) => ({ action, events }))).toEqual(
    [],
  );
}

const standing = ({ banner, squads, mobs }: BattleState) => [banner, ...squads, ...mobs].filter(isStanding);

test("no wave stays open with every mob dead", () => {
  always(({ after: { outcome, stages, mobs, marks, waiting } }) => {
    const members = [...mobs, ...marks, ...waiting];
    const open = (stage: string, wave: number) =>
      stage === "started" && !members.some((member) => member.wave === wave);
    return outcome?.won === false || !stages.some(open);
  });
});

test("no mob is ever out of reach, in a wall or on someone else", () => {
  always(({ after }) => {
    const tiles = standing(after).flatMap(({ tile }) => (tile === NOWHERE ? [] : tile));
    return (
      new Set(tiles).size === tiles.length &&
      tiles.every((tile) => tile.open && Number.isFinite(tile.stepsToBanner))
    );
  });
});

test("no shove leaves the board or ends in a wall", () => {
  const shoves = moments.filter(({ events }) => events.some(({ type }) => type === "shoved"));
  always(
    ({ events, after: { board } }) =>
      eventsOf(events, "shoved").every(({ to }) =>
        board.tiles.some((tile) => same(tile.point, to) && tile.ground !== "wall"),
      ),
    shoves,
  );
});

test("a round can always be ended, and then the game has moved on", () => {
  always(
    ({ before }) => {
      const { after, rejection } = preview(battleRules, before, END);
      return !rejection && (after.round > before.round || after.inCamp || after.outcome !== undefined);
    },
    someMoments.filter(({ before }) => !before.inCamp),
  );
});

test("undoing an order keeps nothing and rerolls nothing", () => {
  const orders = someMoments.filter(({ action }) => ["move", "attack", "cast"].includes(action.type));
  always(({ before, after }) => same(before.random.getState(), after.random.getState()), orders);
  always(({ before, action, after }) => {
    const undone = battleRules.restore(battleRules.serialize(before), before.setup);
    battleRules.play(undone, action);
    return same(battleRules.serialize(undone), battleRules.serialize(after));
  }, orders);
});

test("a preview is the result, and the harm that it shows does not depend on the seed", () => {
  always(
    ({ before, action, events }) => same(preview(battleRules, before, action).events, events),
    someMoments,
  );
  always(({ before, action, events }) => {
    const blind = battleRules.clone(before);
    battleRules.reseed(blind, 7);
    return same(eventsOf(preview(battleRules, blind, action).events, "damaged"), eventsOf(events, "damaged"));
  }, someMoments);
});

test("events account for every change of health", () => {
  always(({ before, events, after }) => {
    const health = new Map(standing(before).map(({ id, health }) => [id, health]));
    for (const event of events) if ("health" in event) health.set(event.id, event.health);
    return after.inCamp || standing(after).every((fighter) => health.get(fighter.id) === fighter.health);
  });
});

test("in a won hold every wave and every mob comes and goes exactly once", () => {
  const won = games.filter((game) => game.at(-1)?.after.outcome?.reason === "all waves cleared");
  expect(won.length).toBeGreaterThan(10);
  for (const game of won) {
    const events = game.flatMap((moment) => moment.events);
    const waves = game[0]?.before.stages.map((_, wave) => wave);
    const sorted = (numbers: number[]) => numbers.sort((first, second) => first - second);
    const spawned = eventsOf(events, "mob_spawned")
      .filter(belongsToWave)
      .map(({ id }) => id);
    const despawned = eventsOf(events, "mob_despawned").filter(({ id }) => spawned.includes(id));
    expect(eventsOf(events, "wave_started").map(({ wave }) => wave)).toEqual(waves);
    expect(sorted(eventsOf(events, "wave_completed").map(({ wave }) => wave))).toEqual(waves);
    expect(sorted(despawned.map(({ id }) => id))).toEqual([...new Set(spawned)]);
    expect(eventsOf(events, "all_waves_completed")).toHaveLength(1);
  }
});

function mutated(json: Json | undefined, random: Random): Json {
  if (Array.isArray(json) && json.length > 0 && chance(random, 0.9)) {
    const index = pick(random, [...json.keys()]);
    return json.with(index, mutated(json[index], random));
  }
  if (isJsonObject(json) && chance(random, 0.95)) {
    const key = pick(random, Object.keys(json));
    return { ...json, [key]: mutated(json[key], random) };
  }
  if (typeof json === "boolean") return !json;
  return pick<Json>(
    random,
    typeof json === "number" ? [0, 1, 2, 5, 999, -1] : [[], "unseen", "completed", "constructor", null],
  );
}

test("a mutated save is refused, or can be played on", () => {
  const random = createRandom(1);
  let refused = 0;
  for (const { before } of someMoments.filter((_, index) => index % 4 === 0)) {
    let state: BattleState;
    try {
      state = battleRules.restore(mutated(battleRules.serialize(before), random), before.setup);
    } catch {
      refused++;
      continue;
    }
    for (let step = 0; step < 8 && !state.outcome; step++) {
      expect(battleRules.play(state, greedyBattleBot(state, random))).toBeUndefined();
    }
  }
  expect(refused).toBeGreaterThan(20);
});
