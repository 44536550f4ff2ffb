import type { Bot, PlayableRules } from "../../bots/bot.ts";
import { type ListingRules, randomBot } from "../../bots/random-bot.ts";
import { type Difference, winRateDifference } from "../comparison.ts";
import { type GameFigures, gameFigures } from "../figures.ts";
import { runTrial, runTrialPair, type SeededTrial } from "../run-job.ts";
import { gameTrial } from "../trials/trial.ts";

/** All that the lab asks of a game. Any `Rules` will do. Without `turns`, each action is a turn. */
export interface MeasurableRules<Setup, State, Action> extends PlayableRules<State, Action, unknown> {
  start(setup: Setup, seed: number): State;
}

/** A game of your own, and who plays it. Without a `bot` it is played at random, which takes `actions`. */
export type AnyGame<Setup, State, Action> = {
  readonly setup: Setup;
  readonly seed: number;
  /** A game that reaches this turn counts as lost. */
  readonly maxTurns?: number;
} & (
  | { readonly rules: MeasurableRules<Setup, State, Action>; readonly bot: Bot<State, Action> }
  | {
      readonly rules: MeasurableRules<Setup, State, Action> & ListingRules<State, Action>;
      readonly bot?: undefined;
    }
);

function trialOf<Setup, State, Action>(game: AnyGame<Setup, State, Action>): SeededTrial<Action> {
  const bot = game.bot === undefined ? randomBot(game.rules) : game.bot;
  return { seed: game.seed, trial: gameTrial<Setup, State, Action, unknown>({ ...game, bot }) };
}

export function simulateGame<Setup, State, Action>(
  game: AnyGame<Setup, State, Action>,
  runs: number,
): GameFigures {
  return gameFigures(runTrial(trialOf(game), { from: 0, to: runs }));
}

/** The second win rate minus the first. The two may differ in rules, setup or bot; give them the same seed. */
export function compareGames<SetupA, StateA, ActionA, SetupB, StateB, ActionB>(
  first: AnyGame<SetupA, StateA, ActionA>,
  second: AnyGame<SetupB, StateB, ActionB>,
  runs: number,
): Omit<Difference, "name"> {
  const pair = runTrialPair(trialOf(first), trialOf(second), { from: 0, to: runs });
  const { name: _name, ...difference } = winRateDifference("", pair);
  return difference;
}
