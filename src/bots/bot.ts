import type { Random } from "../core/random.ts";
import type { Emit, Rules } from "../core/rules.ts";

/**
 * Chooses the next action of an unfinished game. It changes nothing in `state`, remembers nothing between
 * calls and draws only from `random`. To look ahead, it reseeds a clone.
 */
export type Bot<State, Action> = (state: State, random: Random) => Action;

export interface PlayOutOptions<Action, Event> {
  /** Stops an unfinished game once it has lasted this many turns. */
  readonly maxTurns?: number;
  readonly emit?: Emit<Event>;
  /** Called after each action has been played. */
  readonly played?: (action: Action) => void;
}

/** Lets a bot play `state` to its end, in place, and returns how many actions that took. */
export function playOut<Setup, State, Action, Event>(
  rules: Rules<Setup, State, Action, Event>,
  state: State,
  bot: Bot<State, Action>,
  random: Random,
  { maxTurns = Number.POSITIVE_INFINITY, emit, played }: PlayOutOptions<Action, Event> = {},
): number {
  let actions = 0;
  while (rules.outcome(state) === undefined && rules.turns(state) < maxTurns) {
    const action = bot(state, random);
    const rejection = rules.play(state, action, emit);
    if (rejection) throw new Error(`The bot chose ${JSON.stringify(action)}: ${rejection.message}`);
    played?.(action);
    actions++;
  }
  return actions;
}
