import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { PuzzleEvent } from "../../puzzle/events.ts";
import { useApp } from "../app/context.ts";
import { useAnimator } from "../play/controller.ts";
import type { Look } from "./art/look.ts";
import { animateEvents } from "./board/animate.ts";
import { Scene } from "./board/scene.ts";
import { Show } from "./board/show.ts";
import type { PuzzleController } from "./props.ts";
import { type Tally, tallyAfter, tallyOf } from "./tally.ts";
import { narrate } from "./words.ts";

const LOGGED_EVENTS = 200;

/** Keeps the board's scene, the panels' numbers and the live region in step with a controller. */
export function usePerformance(controller: PuzzleController, look: Look) {
  const app = useApp();
  const scene = useMemo(() => new Scene(controller.state.peek()), [controller]);
  const running = useSignal<Tally | undefined>(undefined);
  const heldBackOnMove = useSignal<number | undefined>(undefined);
  const log = useSignal<readonly PuzzleEvent[]>([]);

  useLayoutEffect(() => controller.state.subscribe((state) => scene.show(state)), [controller]);

  useAnimator(controller, async ({ events, before, after }, motion) => {
    heldBackOnMove.value = undefined;
    if (app.debug) log.value = [...log.value, ...events].slice(-LOGGED_EVENTS);
    if (!motion.instant) {
      scene.show(before, after);
      await animateEvents(new Show(scene, look, motion, app), events, (event) => {
        running.value = tallyAfter(running.value ?? tallyOf(before), event);
      });
    }
    scene.lean = undefined;
    scene.show(after);
    running.value = undefined;
    if (events.some(({ type }) => type === "held_back")) heldBackOnMove.value = after.movesUsed;
    if (after.outcome) app.sound(after.outcome.won ? "victory" : "defeat");
    app.announce(narrate(events, after));
  });

  const state = controller.state.value;
  return {
    scene,
    // Between a step's last frame and the controller's next state, only the scene knows the new position.
    tally: running.value ?? tallyOf(controller.busy.value ? scene.destination : state),
    heldBack: heldBackOnMove.value === state.movesUsed,
    log: log.value,
  };
}
