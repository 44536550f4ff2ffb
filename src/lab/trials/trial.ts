import { type Bot, type PlayableRules, playOut } from "../../bots/bot.ts";
import type { Json } from "../../core/json.ts";
import { createRandom } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import { addToSeries, addToTable, type Tally } from "../tally.ts";

/** Far beyond any real game. It ends the run of a bot that never ends its turn. */
const MAX_ACTIONS = 100_000;

/** Plays one seed, counts what it saw, and says whether that was a win. `record` hears each action played. */
export type Trial<Action = Json> = (seed: number, tally: Tally, record?: (action: Action) => void) => boolean;

/** Watches one game for the figures that are particular to its kind. */
export interface Observer<Event> {
  readonly emit?: Emit<Event>;
  readonly played?: () => void;
  readonly ended?: (won: boolean) => void;
}

interface Game<Setup, State, Action, Event> {
  readonly rules: PlayableRules<State, Action, Event> & { start(setup: Setup, seed: number): State };
  readonly setup: Setup;
  readonly bot: Bot<State, Action>;
  /** A game that reaches this turn counts as lost. */
  readonly maxTurns?: number;
  observe?(state: State, tally: Tally): Observer<Event>;
}

export function gameTrial<Setup, State, Action, Event>(
  game: Game<Setup, State, Action, Event>,
): Trial<Action> {
  const { rules, setup, bot, maxTurns } = game;
  return (seed, tally, record) => {
    const state = rules.start(setup, seed);
    const observer = game.observe?.(state, tally) ?? {};
    const played = (action: Action) => {
      record?.(action);
      observer.played?.();
    };
    const length = playOut(rules, state, bot, createRandom(seed, "bot"), {
      maxTurns,
      maxActions: MAX_ACTIONS,
      emit: observer.emit,
      played,
    });
    const limit = length < MAX_ACTIONS ? `${maxTurns} turns` : `${MAX_ACTIONS} actions`;
    const { won, reason } = rules.outcome(state) ?? { won: false, reason: `stopped at ${limit}` };
    const turns = rules.turns?.(state) ?? length;
    tally.actions += length;
    addToSeries(tally, "turns", turns);
    if (won) addToSeries(tally, "winTurns", turns);
    else addToTable(tally, "losses", reason);
    observer.ended?.(won);
    return won;
  };
}
