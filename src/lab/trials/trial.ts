import { type Bot, playOut } from "../../bots/bot.ts";
import type { Json } from "../../core/json.ts";
import { createRandom } from "../../core/random.ts";
import type { Emit, Rules } from "../../core/rules.ts";
import { addToSeries, addToTable, type Tally } from "../tally.ts";

/** Plays one seed, counts what it saw, and says whether that was a win. `actions` collects what was played. */
export type Trial = (seed: number, tally: Tally, actions?: Json[]) => boolean;

/** Watches one game for the figures that are particular to its kind. */
export interface Observer<Event> {
  readonly emit?: Emit<Event>;
  readonly played?: () => void;
  readonly ended?: (won: boolean) => void;
}

interface Game<Setup, State, Action, Event> {
  readonly rules: Rules<Setup, State, Action, Event>;
  readonly setup: Setup;
  readonly bot: Bot<State, Action>;
  /** A game that reaches this turn counts as lost. */
  readonly maxTurns?: number;
  observe(state: State, tally: Tally): Observer<Event>;
}

export function gameTrial<Setup, State, Action extends Json, Event>(
  game: Game<Setup, State, Action, Event>,
): Trial {
  const { rules, setup, bot, maxTurns } = game;
  return (seed, tally, actions) => {
    const state = rules.start(setup, seed);
    const observer = game.observe(state, tally);
    const played = (action: Action) => {
      actions?.push(action);
      observer.played?.();
    };
    tally.actions += playOut(rules, state, bot, createRandom(seed, "bot"), {
      maxTurns,
      emit: observer.emit,
      played,
    });
    const { won, reason } = rules.outcome(state) ?? { won: false, reason: `stopped at ${maxTurns} turns` };
    addToSeries(tally, "turns", rules.turns(state));
    if (won) addToSeries(tally, "winTurns", rules.turns(state));
    else addToTable(tally, "losses", reason);
    observer.ended?.(won);
    return won;
  };
}
