import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { knownChronicle } from "../../campaign/chronicle/known.ts";
import type { Json } from "../../core/json.ts";
import { type Outcome, preview } from "../../core/rules.ts";
import type { Mode } from "../../history/mode.ts";
import { Playback } from "../../history/playback.ts";
import { isSpoiled } from "../../history/record/run.ts";
import { checkReplay, type Divergence, type Replay } from "../../history/replay.ts";
import type { App, Content } from "../app/context.ts";
import { SPEEDS } from "../app/settings.ts";
import { downloadReplay } from "../play/download-replay.ts";
import { openSession, type SessionParts } from "../play/open-session.ts";
import { type AnySession, type Origin, placeOf } from "../play/session.ts";
import { StepQueue } from "../play/step-queue.ts";

export interface Viewer {
  /** How many actions have been played. One more is animated; any other change is a cut. */
  readonly position: Signal<number>;
  readonly length: number;
  readonly busy: ReadonlySignal<boolean>;
  readonly divergence: Divergence | undefined;
  /** How the game stands after the last action. */
  readonly outcome: Outcome | undefined;
  /** Whether the fog of war is lifted. Only a finished game that had fog has the choice. */
  readonly fogLifted: Signal<boolean> | undefined;
}

const ONLY_WATCHING = { reason: "watching", message: "This is a replay: it can only be watched." };

export function watchedSession(
  app: App,
  replay: Replay,
  content: Content,
  origin: Origin,
): { session: AnySession; viewer: Viewer } {
  const { actions: length, divergence, outcome } = checkReplay(replay);
  const position = signal(0);
  let fogLifted: Viewer["fogLifted"];
  const refuse = () => app.refuse(ONLY_WATCHING.message);

  function partsOf<State, Action extends Json, Event>(
    mode: Mode<State, Action, Event>,
  ): SessionParts<State, Action, Event> {
    const playback = new Playback(mode, replay, length);
    const lifted = signal(false);
    if (mode.withoutFog && outcome && !divergence) fogLifted = lifted;
    const watched = (state: State) => (lifted.peek() && mode.withoutFog?.(state)) || state;
    const viewAt = (actions: number) => mode.rules.view(watched(playback.stateAt(actions)));
    const queue = new StepQueue<State, Action, Event>(viewAt(0), () => SPEEDS[app.settings.value.speed]);
    let shown = 0;
    position.subscribe((wanted) => {
      const action = playback.actions[shown];
      if (wanted === shown + 1 && action !== undefined) {
        const before = playback.stateAt(shown);
        const { after, events } = preview(mode.rules, before, action);
        const seen = events.flatMap((event) => mode.rules.viewEvent(watched(after), event) ?? []);
        queue.hurry();
        queue.animate({
          action,
          events: seen,
          before: mode.rules.view(watched(before)),
          after: mode.rules.view(watched(after)),
        });
      } else if (wanted !== shown) queue.cutTo(viewAt(wanted));
      shown = wanted;
    });
    let wasLifted = false;
    lifted.subscribe((now) => {
      if (now !== wasLifted) queue.cutTo(viewAt(shown));
      wasLifted = now;
    });
    return {
      origin,
      seed: replay.seed,
      controller: {
        state: queue.state,
        busy: queue.busy,
        undoRefusal: signal(ONLY_WATCHING.message),
        undosLeft: signal(0),
        watching: true,
        refusal: (action) => mode.rules.refusal(queue.state.value, action)?.message,
        shown: () => queue.shown(),
        act() {
          refuse();
          return ONLY_WATCHING;
        },
        autoplay: refuse,
        undo: refuse,
        hurry: () => queue.hurry(),
        animateWith: (animator) => queue.animateWith(animator),
      },
      chronicle: computed(() => {
        const chronicle = playback.chronicleAt(position.value);
        return lifted.value ? chronicle : knownChronicle(chronicle);
      }),
      runId: undefined,
      isSpoiled: () => isSpoiled(replay),
      restart() {
        position.value = 0;
      },
      leave: () => app.go(placeOf(origin)),
      downloadJourney: refuse,
      downloadReplay: () => downloadReplay(replay),
    };
  }

  const session = openSession(content, replay.scenario, partsOf);
  return {
    session,
    viewer: {
      position,
      length,
      busy: session.controller.busy,
      divergence,
      fogLifted,
      outcome: divergence ? undefined : outcome,
    },
  };
}
