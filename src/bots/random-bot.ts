import { pick } from "../core/random.ts";
import type { Bot } from "./bot.ts";

export interface ListingRules<State, Action> {
  actions(state: State): readonly Action[];
}

/** Picks uniformly among the listed actions, so it never retreats and uses no booster. */
export function randomBot<State, Action>(rules: ListingRules<State, Action>): Bot<State, Action> {
  return (state, random) => pick(random, rules.actions(state));
}
