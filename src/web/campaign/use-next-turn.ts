import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type App, useApp } from "../app/context.ts";
import { prepareSounds } from "../app/sounds.ts";
import type { MapView } from "../overworld/controls/view.ts";
import { outlineAround } from "../overworld/map/regions.ts";
import { shownOf } from "../overworld/shown-world.ts";
import type { CampaignSession } from "../play/session.ts";

/** A player who gives one order after another is left the whole processor. */
const RESTING_MS = 120;

/** It pauses where the work would make too long a wait. */
function* prepareTurn(app: App, session: CampaignSession): Generator<void> {
  const world = session.prepare?.({ type: "end_turn" })?.world;
  if (!world) return;
  yield;
  const shown = shownOf(world);
  for (const { tiles } of shown.scene.territories) outlineAround(tiles);
  for (const commander of world.commanders) {
    yield;
    const { reach } = shown.rangeOf(commander);
    if (reach) outlineAround(reach);
  }
  void prepareSounds(["turn", "alarm"], app.settings.peek());
}

/** Does the work a part at a time, and returns a function that stops it. */
function startAfterRest(work: Generator<void>): () => void {
  let timer = setTimeout(goOn, RESTING_MS);
  function goOn(): void {
    if (!work.next().done) timer = setTimeout(goOn);
  }
  return () => clearTimeout(timer);
}

/** Works out End Turn while the player thinks, so that the key has only to show it. */
export function useNextTurn(session: CampaignSession, view: MapView): void {
  const app = useApp();
  const { state, busy } = session.controller;
  useLayoutEffect(
    () =>
      effect(() => {
        const resting = !busy.value && !view.creeping.value && !state.value.encounter;
        return resting ? startAfterRest(prepareTurn(app, session)) : undefined;
      }),
    [session, view],
  );
}
