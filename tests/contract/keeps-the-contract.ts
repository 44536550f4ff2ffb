import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Bot, playOut } from "../../src/bots/bot.ts";
import { randomBot } from "../../src/bots/random-bot.ts";
import { chance, createRandom, pick, shuffled } from "../../src/core/random.ts";
import { hashState, type Rules } from "../../src/core/rules.ts";

interface Subject<Setup, State, Action, Event> {
  rules: Rules<Setup, State, Action, Event>;
  setups: fc.Arbitrary<Setup>;
  /** Well-formed actions, most of them illegal at any given moment. */
  strayActions: fc.Arbitrary<Action>;
  /** Legal actions that `rules.actions` leaves out or drowns among others. Random games often play one. */
  rareActions?: (state: State) => Action[];
  bots: Record<string, Bot<State, Action>>;
  /** A bot's game must be over before this many turns. */
  maxTurns: number;
  /** The most random actions played to reach a position. */
  depth: number;
  runs: number;
}

const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** The promises that bots, saves, undo and the lab rely on, checked on seeded games. */
export function keepsTheContract<Setup, State, Action, Event>(
  name: string,
  {
    rules,
    setups,
    strayActions,
    rareActions,
    bots,
    maxTurns,
    depth,
    runs,
  }: Subject<Setup, State, Action, Event>,
): void {
  const hash = (state: State) => hashState(rules, state);
  const everyBot = Object.entries({ random: randomBot(rules), ...bots });

  function advance(state: State, steps: number, seed: number, emit?: (event: Event) => void): State {
    const random = createRandom(seed, "bot");
    for (let step = 0; step < steps && !rules.outcome(state); step++) {
      const rare = rareActions?.(state) ?? [];
      const actions = rare.length > 0 && chance(random, 0.25) ? rare : rules.actions(state);
      expect(rules.play(state, pick(random, actions), emit)).toBeUndefined();
    }
    return state;
  }

  function always(title: string, check: (state: State, seed: number, setup: Setup, steps: number) => void) {
    test(title, () => {
      const steps = fc.noBias(fc.nat(depth));
      const property = fc.property(setups, fc.nat(), steps, (setup, seed, played) => {
        check(advance(rules.start(setup, seed), played, seed), seed, setup, played);
      });
      fc.assert(property, { seed: 1, numRuns: runs, endOnFailure: true });
    });
  }

  describe(`${name} keeps the contract`, () => {
    always("every listed action is accepted, also after a trip through JSON", (state, seed) => {
      for (const action of shuffled(createRandom(seed), rules.actions(state)).slice(0, 200)) {
        expect(rules.play(rules.clone(state), rules.parseAction(throughJson(action)))).toBeUndefined();
      }
    });

    always("a rejected action changes nothing and emits nothing", (state, seed) => {
      let rejected = 0;
      for (const action of fc.sample(strayActions, { seed, numRuns: 30 })) {
        const copy = rules.clone(state);
        const events: Event[] = [];
        if (!rules.play(copy, action, (event) => events.push(event))) continue;
        rejected++;
        expect(rules.serialize(copy)).toEqual(rules.serialize(state));
        expect(events).toEqual([]);
      }
      expect(rejected).toBeGreaterThan(0);
    });

    always("a refusal is what play would answer, on the view too, and changes nothing", (state, seed) => {
      const before = hash(state);
      const listed = rules.actions(state).slice(0, 10);
      for (const action of [...listed, ...fc.sample(strayActions, { seed, numRuns: 30 })]) {
        const answer = rules.play(rules.clone(state), action);
        expect(rules.refusal(state, action)).toEqual(answer);
        expect(rules.refusal(rules.view(state), action)).toEqual(answer);
      }
      expect(hash(state)).toBe(before);
    });

    always("the view is the same whatever luck is to come, and offers the same actions", (state, seed) => {
      const otherFuture = rules.clone(state);
      rules.reseed(otherFuture, seed + 1);
      expect(hash(rules.view(otherFuture))).toBe(hash(rules.view(state)));
      expect(rules.actions(rules.view(state))).toEqual(rules.actions(state));
    });

    always("a game has an action exactly while it is unfinished", (state) => {
      expect(rules.actions(state).length > 0).toBe(rules.outcome(state) === undefined);
    });

    always("the same seed gives the same hash", (state, seed, setup, steps) => {
      expect(hash(advance(rules.start(setup, seed), steps, seed))).toBe(hash(state));
    });

    always("serializing and restoring changes nothing that follows", (state, seed, setup) => {
      const restored = rules.restore(throughJson(rules.serialize(state)), setup);
      expect(hash(restored)).toBe(hash(state));
      expect(hash(advance(restored, depth, seed))).toBe(hash(advance(state, depth, seed)));
    });

    always("playing with and without emit gives the same state", (state, seed, setup, steps) => {
      const events: Event[] = [];
      const watched = advance(rules.start(setup, seed), steps, seed, (event) => events.push(event));
      expect(hash(watched)).toBe(hash(state));
      expect(throughJson(events)).toEqual(events);
    });

    always("a clone shares nothing that changes", (state, seed) => {
      const before = hash(state);
      const [played, kept] = [rules.clone(state), rules.clone(state)];
      advance(played, depth, seed);
      expect(hash(state)).toBe(before);
      expect(hash(advance(state, depth, seed))).toBe(hash(played));
      expect(hash(kept)).toBe(before);
    });

    for (const [botName, bot] of everyBot) {
      always(`the ${botName} bot's games end`, (state, seed) => {
        playOut(rules, state, bot, createRandom(seed, "bot"), { maxTurns });
        expect(rules.outcome(state)).toBeDefined();
        expect(rules.actions(state)).toEqual([]);
      });

      always(
        `the ${botName} bot's choice neither depends on hidden state nor changes the game`,
        (state, seed) => {
          if (rules.outcome(state)) return;
          const before = hash(state);
          const otherFuture = rules.clone(state);
          rules.reseed(otherFuture, seed + 1);
          expect(hash(otherFuture)).not.toBe(before);
          expect(bot(otherFuture, createRandom(seed, "bot"))).toEqual(bot(state, createRandom(seed, "bot")));
          expect(hash(state)).toBe(before);
        },
      );
    }
  });
}
