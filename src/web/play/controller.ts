import { computed, type ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Bot } from "../../bots/bot.ts";
import type { Rejection } from "../../core/rules.ts";
import type { Animator } from "./step-queue.ts";

/** All that a screen may do with a game, whether it stands alone, lies inside a campaign or is a replay. */
export interface Controller<State, Action, Event> {
  /** The player's view on show: a snapshot, replaced once each step has been animated. Never change it. */
  readonly state: ReadonlySignal<State>;
  readonly busy: ReadonlySignal<boolean>;
  /** Why undo is not possible now, if it is not. */
  readonly undoRefusal: ReadonlySignal<string | undefined>;
  /** Infinite where undo is not rationed. */
  readonly undosLeft: ReadonlySignal<number>;
  /** True in a replay, where the screen shows and explains but takes no orders. */
  readonly watching: boolean;
  /** Why the rules would refuse an action on the state on show, if they would. */
  refusal(action: Action): string | undefined;
  /**
   * Plays, saves and animates an action. A rejection is told to the player. An input counts only against the
   * state on show, so while `busy` this, `autoplay` and `undo` only end the animation.
   */
  act(action: Action): Rejection | undefined;
  /** Resolves once the state on show has caught up with the game: for the second step of one order. */
  shown(): Promise<void>;
  /** Lets a bot play, at once, until the game ends or `until` holds. */
  autoplay(bot: Bot<State, Action>, until?: (state: State) => boolean): void;
  undo(): void;
  /** Ends the animations on show. */
  hurry(): void;
  animateWith(animator: Animator<State, Action, Event>): () => void;
}

/** Has `animator` show each step for as long as the component is shown. */
export function useAnimator<State, Action, Event>(
  controller: Controller<State, Action, Event>,
  animator: Animator<State, Action, Event>,
): void {
  const latest = useRef(animator);
  latest.current = animator;
  useLayoutEffect(() => controller.animateWith((step, motion) => latest.current(step, motion)), [controller]);
}

/** How one game lies inside another. `state` gives nothing once this inner game has been closed. */
interface Nesting<Outer, OuterAction, OuterEvent, State, Action, Event> {
  state(outer: Outer): State | undefined;
  wrap(action: Action): OuterAction;
  unwrap(action: OuterAction): Action | undefined;
  events(outer: OuterEvent): readonly Event[];
  /** The position in which the inner game was closed, from the event that tells of it. */
  closed(outer: OuterEvent): State | undefined;
}

/** A controller at an encounter, whose actions go through the campaign that holds it. */
export function innerController<Outer, OuterAction, OuterEvent, State, Action, Event>(
  outer: Controller<Outer, OuterAction, OuterEvent>,
  opening: State,
  nesting: Nesting<Outer, OuterAction, OuterEvent, State, Action, Event>,
): Controller<State, Action, Event> {
  // The outer game drops the inner one as it ends, but its last position stays on show.
  let last = opening;
  return {
    ...outer,
    state: computed(() => nesting.state(outer.state.value) ?? last),
    refusal: (action) => outer.refusal(nesting.wrap(action)),
    act: (action) => outer.act(nesting.wrap(action)),
    autoplay: (bot, until) =>
      outer.autoplay(
        (state, random) => nesting.wrap(bot(nesting.state(state) ?? last, random)),
        (state) => {
          const inner = nesting.state(state);
          return inner === undefined || (until?.(inner) ?? false);
        },
      ),
    animateWith: (animator) =>
      outer.animateWith((step, motion) => {
        const [before, action] = [nesting.state(step.before), nesting.unwrap(step.action)];
        if (before === undefined || action === undefined) return;
        last =
          nesting.state(step.after) ??
          step.events.flatMap((event) => nesting.closed(event) ?? [])[0] ??
          before;
        return animator({ action, events: step.events.flatMap(nesting.events), before, after: last }, motion);
      }),
  };
}
