import { createRandom, drawSeed, type Random } from "../core/random.ts";
import { required } from "../core/required.ts";
import type { Rules } from "../core/rules.ts";
import { type Bot, type PlayableRules, playOut } from "./bot.ts";
import { randomBot } from "./random-bot.ts";

export interface SearchOptions<State, Action> {
  /** The most futures played out for one choice. A count, not a time, so every machine chooses alike. */
  readonly playouts: number;
  /** How many turns a playout lasts. By default it goes on to the end of the game. */
  readonly horizon?: number;
  /** How good a position is, from 0 to 1. By default 1 for a win and 0 for all else. */
  readonly value?: (state: State) => number;
  /** Plays the playouts, and its own choice stands unless another does better. By default, at random. */
  readonly rollout?: Bot<State, Action>;
  /** The actions to consider, best first. By default all, by their `value` at once. */
  readonly candidates?: (state: State) => readonly Action[];
  /** How many of them are played out. By default half of `playouts`. */
  readonly width?: number;
}

/** A game without luck needs no `reseed`. */
type SearchableRules<State, Action, Event> = PlayableRules<State, Action, Event> &
  Pick<Rules<never, State, Action, Event>, "actions" | "clone"> & {
    reseed?(state: State, seed: number): void;
  };

interface Candidate<Action> {
  readonly action: Action;
  /** Its place before the search, which settles ties. */
  readonly rank: number;
  total: number;
}

/**
 * Monte Carlo search for any game. Every candidate is played out on the same imagined futures, the worse
 * half is dropped, and so on until one is left (sequential halving).
 */
export function searchBot<State, Action, Event>(
  rules: SearchableRules<State, Action, Event>,
  {
    playouts,
    horizon = Number.POSITIVE_INFINITY,
    value = (state) => (rules.outcome(state)?.won ? 1 : 0),
    rollout = randomBot(rules),
    candidates: suggested,
    width = Math.floor(playouts / 2),
  }: SearchOptions<State, Action>,
): Bot<State, Action> {
  function imagine(state: State, action: Action, seed: number): State {
    const future = rules.clone(state);
    rules.reseed?.(future, seed);
    rules.play(future, action);
    return future;
  }

  function playout(state: State, action: Action, seed: number): number {
    const future = imagine(state, action, seed);
    // Where actions are the turns, the one just imagined was the first.
    const maxTurns = (rules.turns?.(state) ?? -1) + horizon;
    playOut(rules, future, rollout, createRandom(seed, "bot"), { maxTurns });
    return value(future);
  }

  function bestAtOnce(state: State, random: Random, favourite: Action): Action[] {
    const seed = drawSeed(random);
    const favouriteText = JSON.stringify(favourite);
    return rules
      .actions(state)
      .filter((action) => JSON.stringify(action) !== favouriteText)
      .map((action, rank) => ({ action, rank, total: value(imagine(state, action, seed)) }))
      .sort(bestFirst)
      .map(({ action }) => action);
  }

  /** As many actions as the budget can sift: the rollout bot's choice, then those that look best. */
  function shortlist(state: State, random: Random): Candidate<Action>[] {
    const favourite = rollout(state, random);
    const listed = [favourite, ...(suggested?.(state) ?? bestAtOnce(state, random, favourite))];
    const distinct = new Map(listed.map((action) => [JSON.stringify(action), action]));
    return [...distinct.values()]
      .slice(0, Math.max(1, width))
      .map((action, rank) => ({ action, rank, total: 0 }));
  }

  return (state, random) => {
    let candidates = shortlist(state, random);
    let budget = playouts;
    while (candidates.length > 1) {
      const roundsLeft = 31 - Math.clz32(candidates.length);
      const futures = Math.max(1, Math.floor(budget / (roundsLeft * candidates.length)));
      for (let future = 0; future < futures; future++) {
        const seed = drawSeed(random);
        for (const candidate of candidates) candidate.total += playout(state, candidate.action, seed);
      }
      budget -= futures * candidates.length;
      candidates = candidates.sort(bestFirst).slice(0, Math.floor(candidates.length / 2));
    }
    return required(candidates[0], "action to choose").action;
  };
}

function bestFirst<Action>(first: Candidate<Action>, second: Candidate<Action>): number {
  return second.total - first.total || first.rank - second.rank;
}
