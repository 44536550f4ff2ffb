import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Json } from "../../core/json.ts";
import { createRandom, deriveSeed } from "../../core/random.ts";
import type { Game } from "../../history/game.ts";
import type { Save } from "../../history/save.ts";
import type { App } from "../app/context.ts";
import { SPEEDS } from "../app/settings.ts";
import type { Seat } from "./seat.ts";
import { Stage, type Step } from "./stage.ts";

/** Seats the player at a game. `save` follows it, once for each thing that the player does. */
export function playerSeat<State, Action extends Json, Event>(
  app: App,
  game: Game<State, Action, Event>,
): { seat: Seat<State, Action, Event>; save: ReadonlySignal<Save> } {
  const { rules } = game.mode;
  const stage = new Stage<State, Action, Event>(
    rules.clone(game.state),
    () => SPEEDS[app.settings.value.speed],
  );
  const save = signal(game.save);
  const afterEachSave = <Value>(read: () => Value) => computed(() => save.value && read());

  const seat: Seat<State, Action, Event> = {
    state: stage.state,
    busy: stage.busy,
    undoRefusal: afterEachSave(() => game.undoRefusal),
    undosLeft: afterEachSave(() => game.undosLeft),
    watching: false,
    hurry: () => stage.hurry(),
    animateWith: (animator) => stage.animateWith(animator),

    act(action) {
      const before = rules.clone(game.state);
      const { events, rejection } = game.play(action);
      if (rejection) {
        app.refuse(rejection.message);
        return rejection;
      }
      save.value = game.save;
      stage.hurry();
      stage.animate({ action, events, before, after: rules.clone(game.state) });
      return undefined;
    },

    autoplay(bot, until) {
      const random = createRandom(deriveSeed(game.save.seed, game.save.steps.length), "bot");
      const events: Event[] = [];
      let last: Pick<Step<State, Action, Event>, "action" | "before"> | undefined;
      while (!rules.outcome(game.state) && !until?.(game.state)) {
        last = { action: bot(game.state, random), before: rules.clone(game.state) };
        const played = game.play(last.action);
        if (played.rejection) throw new Error(`The bot's action was refused: ${played.rejection.message}`);
        events.push(...played.events);
      }
      if (!last) return;
      save.value = game.save;
      stage.skipTo({ ...last, events, after: rules.clone(game.state) });
    },

    undo() {
      if (game.undoRefusal) return app.refuse(game.undoRefusal);
      game.undo();
      save.value = game.save;
      stage.cutTo(rules.clone(game.state));
      app.announce("Taken back.");
    },
  };
  return { seat, save };
}
