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
  /** Stops it after this many actions, for a bot that might never end its turn. */
  readonly maxActions?: number;
  readonly emit?: Emit<Event>;
  /** Called after each action has been played. */
  readonly played?: (action: Action) => void;
}

/** All that it takes to play a game out. One that hides nothing needs no `view`; without `turns`, each action is a turn. */
export type PlayableRules<State, Action, Event> = Pick<
  Rules<never, State, Action, Event>,
  "play" | "outcome"
> &
  Partial<Pick<Rules<never, State, Action, Event>, "view" | "turns">>;

/** Lets a bot play `state` to its end, in place, and returns how many actions that took. */
export function playOut<State, Action, Event>(
  rules: PlayableRules<State, Action, Event>,
  state: State,
  bot: Bot<State, Action>,
  random: Random,
  {
    maxTurns = Number.POSITIVE_INFINITY,
    maxActions = Number.POSITIVE_INFINITY,
    emit,
    played,
  }: PlayOutOptions<Action, Event> = {},
): number {
  let actions = 0;
  while (
    rules.outcome(state) === undefined &&
    (rules.turns?.(state) ?? actions) < maxTurns &&
    actions < maxActions
  ) {
    const action = bot(rules.view?.(state) ?? state, random);
    const rejection = rules.play(state, action, emit);
    if (rejection) throw new Error(`The bot chose ${JSON.stringify(action)}: ${rejection.message}`);
    played?.(action);
    actions++;
  }
  return actions;
}
