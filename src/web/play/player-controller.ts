import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Json } from "../../core/json.ts";
import { createRandom, deriveSeed } from "../../core/random.ts";
import { remembered } from "../../core/remembered.ts";
import type { Game } from "../../history/game.ts";
import type { Save } from "../../history/save.ts";
import type { App } from "../app/context.ts";
import { SPEEDS } from "../app/settings.ts";
import type { Controller } from "./controller.ts";
import { type Step, StepQueue } from "./step-queue.ts";

const TOO_SOON = { reason: "too_soon", message: "The last action is still being shown." };

/** Gives the player a game. `save` follows it, once for each thing that the player does. */
export function playerController<State, Action extends Json, Event>(
  app: App,
  game: Game<State, Action, Event>,
): {
  controller: Controller<State, Action, Event>;
  save: ReadonlySignal<Save>;
  prepare(action: Action): State | undefined;
} {
  const { rules } = game.mode;
  const snapshot = (state = game.state) => rules.clone(rules.view(state));
  const seen = (events: readonly Event[], state = game.state) =>
    events.flatMap((event) => rules.viewEvent(state, event) ?? []);
  /** By the events of a play, so that a prepared one is shown by the very snapshot that was made for it. */
  const views = new WeakMap<readonly Event[], { events: Event[]; after: State }>();
  const viewOf = (events: readonly Event[], state: State) =>
    remembered(views, events, () => ({ events: seen(events, state), after: snapshot(state) }));
  const queue = new StepQueue<State, Action, Event>(snapshot(), () => SPEEDS[app.settings.value.speed]);
  const save = signal(game.save);
  const afterEachSave = <Value>(read: () => Value) => computed(() => save.value && read());
  /** Whether the screen still shows an earlier state than the game's. It is hurried on if so. */
  function isBehind(): boolean {
    queue.hurry();
    return queue.busy.peek();
  }

  const controller: Controller<State, Action, Event> = {
    state: queue.state,
    busy: queue.busy,
    undoRefusal: afterEachSave(() => game.undoRefusal),
    undosLeft: afterEachSave(() => game.undosLeft),
    watching: false,
    refusal: (action) => rules.refusal(queue.state.value, action)?.message,
    shown: () => queue.shown(),
    hurry: () => queue.hurry(),
    animateWith: (animator) => queue.animateWith(animator),

    act(action) {
      if (isBehind()) return TOO_SOON;
      const before = queue.state.peek();
      const { events, rejection } = game.play(action);
      if (rejection) {
        app.refuse(rejection.message);
        return rejection;
      }
      save.value = game.save;
      queue.animate({ action, before, ...viewOf(events, game.state) });
      return undefined;
    },

    autoplay(bot, until) {
      if (isBehind()) return;
      const random = createRandom(deriveSeed(game.save.seed, game.save.steps.length), "bot");
      const events: Event[] = [];
      let last: Pick<Step<State, Action, Event>, "action" | "before"> | undefined;
      while (!rules.outcome(game.state) && !until?.(rules.view(game.state))) {
        const before = snapshot();
        last = { action: bot(before, random), before };
        const played = game.play(last.action);
        if (played.rejection) throw new Error(`The bot's action was refused: ${played.rejection.message}`);
        events.push(...seen(played.events));
      }
      if (!last) return;
      save.value = game.save;
      queue.skipTo({ ...last, events, after: snapshot() });
    },

    undo() {
      if (isBehind()) return;
      if (game.undoRefusal) return app.refuse(game.undoRefusal);
      game.undo();
      save.value = game.save;
      queue.cutTo(snapshot());
      app.announce("Taken back.");
    },
  };
  function prepare(action: Action): State | undefined {
    const { events, state, rejection } = game.prepare(action);
    return rejection ? undefined : viewOf(events, state).after;
  }
  return { controller, save, prepare };
}
