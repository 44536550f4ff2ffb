import type { Random } from "../core/random.ts";
import type { Emit, Rules } from "../core/rules.ts";

/**
 * Chooses the next action of an unfinished game from its view. It changes nothing in `state`, remembers nothing between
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

/** A game that hides nothing needs no `view`. */
export type PlayableRules<State, Action, Event> = Omit<
  Rules<never, State, Action, Event>,
  "check" | "refusal" | "view" | "viewEvent"
> & { view?(state: State): State };

/** Lets a bot play `state` to its end, in place, and returns how many actions that took. */
export function playOut<State, Action, Event>(
  rules: PlayableRules<State, Action, Event>,
  state: State,
  bot: Bot<State, Action>,
  random: Random,
  { maxTurns = Number.POSITIVE_INFINITY, emit, played }: PlayOutOptions<Action, Event> = {},
): number {
  let actions = 0;
  while (rules.outcome(state) === undefined && rules.turns(state) < maxTurns) {
    const action = bot(rules.view?.(state) ?? state, random);
    const rejection = rules.play(state, action, emit);
    if (rejection) throw new Error(`The bot chose ${JSON.stringify(action)}: ${rejection.message}`);
    played?.(action);
    actions++;
  }
  return actions;
}
