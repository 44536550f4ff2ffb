import * as z from "zod";
import { hashJson } from "./hash.ts";
import type { Json } from "./json.ts";

/** `reason` is a few plain words, the same for every game that ends that way: "out of moves". */
export const outcomeSchema = z.object({ won: z.boolean(), reason: z.string() });

export type Outcome = Readonly<z.infer<typeof outcomeSchema>>;

/** Each game narrows this to a union. `reason` is for code, `message` for the player. */
export interface Rejection<Reason extends string = string> {
  readonly reason: Reason;
  readonly message: string;
}

export type Emit<Event> = (event: Event) => void;

/** What an action does. Without `emit` it builds no events. */
export type Change<Event> = (emit?: Emit<Event>) => void;

/** An action that has been checked: why it is refused, or its change, which must be made at once or not at all. */
export type Checked<Event, Refusal extends Rejection = Rejection> = Refusal | Change<Event>;

/** What the puzzle, the battle and the campaign have in common. Bots, saves and the lab know only this. */
export interface Rules<Setup, State, Action, Event> {
  start(setup: Setup, seed: number): State;
  /** One-step actions, none once the game is over. `play` may accept more: retreats, boosters, building. */
  actions(state: State): readonly Action[];
  /** Changes `state` in place. A rejected action changes nothing. Without `emit`, no event is built. */
  play(state: State, action: Action, emit?: Emit<Event>): Rejection | undefined;
  /** The first half of `play`, for a game that holds this one. Changes nothing. */
  check(state: State, action: Action): Checked<Event>;
  /** What `play` would answer. Changes nothing. */
  refusal(state: State, action: Action): Rejection | undefined;
  /** The state without what the player cannot see. It shares the rest, so clone it to keep or play on it. */
  view(state: State): State;
  /** What the player learns of an event that led to `state`, if anything. */
  viewEvent(state: State, event: Event): Event | undefined;
  outcome(state: State): Outcome | undefined;
  /** How long the game has lasted, in its own unit: moves, rounds or turns. */
  turns(state: State): number;
  /** A state points at its frozen setup, which `clone` shares and `serialize` leaves out. */
  clone(state: State): State;
  /** Replaces all that a player cannot see, so that looking ahead on a clone foretells nothing. */
  reseed(state: State, seed: number): void;
  serialize(state: State): Json;
  /** Throws when `json` is not a state of this setup. */
  restore(json: unknown, setup: Setup): State;
  /** Throws when `json` does not have the shape of an action. */
  parseAction(json: unknown): Action;
}

/** All from one check, so that a refusal and a play can never disagree. */
export function checkedBy<State, Action, Event>(
  check: (state: State, action: Action) => Checked<Event>,
): Pick<Rules<never, State, Action, Event>, "check" | "play" | "refusal"> {
  return {
    check,
    play(state, action, emit) {
      const checked = check(state, action);
      if (typeof checked !== "function") return checked;
      checked(emit);
      return undefined;
    },
    refusal(state, action) {
      const checked = check(state, action);
      return typeof checked === "function" ? undefined : checked;
    },
  };
}

export function hashState<State>(rules: { serialize(state: State): Json }, state: State): string {
  return hashJson(rules.serialize(state));
}

/** What an action would do: the real rules, played on a clone. */
export function preview<Setup, State, Action, Event>(
  rules: Rules<Setup, State, Action, Event>,
  state: State,
  action: Action,
): { after: State; events: Event[]; rejection: Rejection | undefined } {
  const after = rules.clone(state);
  const events: Event[] = [];
  const rejection = rules.play(after, action, (event) => events.push(event));
  return { after, events, rejection };
}
