import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { find } from "../../overworld/store.ts";
import { type App, useApp } from "../app/context.ts";
import { prepareSounds } from "../app/sounds.ts";
import { showingFall } from "./blight/use-blight.ts";
import type { MapContext } from "./controls/context.ts";
import type { Rehearse } from "./map/use-map-canvas.ts";
import { shownOf } from "./shown-world.ts";

/** It pauses where the work would make too long a wait. */
function* prepareTurn(app: App, { prepare, commander }: MapContext, rehearse: Rehearse): Generator<void> {
  const world = prepare?.({ type: "end_turn" })?.world;
  const chosen = world && find(world.commanders, commander.id);
  if (!world || !chosen) return;
  yield;
  const shown = shownOf(world);
  yield;
  const { reach } = shown.rangeOf(chosen);
  yield;
  rehearse(shown.scene, { commander: chosen.id, reach });
  void prepareSounds(["turn", "alarm"], app.settings.peek());
}

/** Does the work a part at a time, once the coming frame is drawn. Returns a function that stops it. */
function startInParts(work: Generator<void>): () => void {
  const goOn = () => {
    if (!work.next().done) setTimeout(goOn);
  };
  requestAnimationFrame(() => setTimeout(goOn));
  return () => work.return(undefined);
}

/** Works out End Turn while the player thinks, so that the key has only to show it. */
export function useNextTurn(context: MapContext, rehearse: Rehearse): void {
  const app = useApp();
  const { controller, state, commander, view } = context;
  useLayoutEffect(
    () =>
      effect(() => {
        const resting =
          !controller.busy.value && !view.creeping.value && !showingFall.value && !state.encounter;
        return resting ? startInParts(prepareTurn(app, context, rehearse)) : undefined;
      }),
    [state, commander],
  );
}
