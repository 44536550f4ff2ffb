import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { PartyChange, PuzzleEvent } from "../../puzzle/events.ts";
import { type Tally, tallyOf } from "../../puzzle/queries.ts";
import { useApp } from "../app/context.ts";
import { useAnimator } from "../play/controller.ts";
import type { Look } from "./art/look.ts";
import { animateEvents } from "./board/animate.ts";
import { BoardPlayer } from "./board/board-player.ts";
import { Scene } from "./board/scene.ts";
import type { PuzzleController } from "./props.ts";
import { narrate } from "./words.ts";

const LOGGED_EVENTS = 200;

export type Blow = Pick<PartyChange, "changes"> & { readonly number: number };

/** Keeps the board's scene, the panels' numbers and the live region in step with a controller. */
export function useAnimatedBoard(controller: PuzzleController, look: Look) {
  const app = useApp();
  const scene = useMemo(() => new Scene(controller.state.peek()), [controller]);
  const tally = useSignal<Tally>(tallyOf(controller.state.peek()));
  /** While a bonus is on show, the moves that it has yet to play. */
  const bonusMoves = useSignal<number | undefined>(undefined);
  const party = useSignal(controller.state.peek().party);
  /** The last wound or healing on show, numbered so that each one is seen anew. */
  const blow = useSignal<Blow | undefined>(undefined);
  const heldBackOnMove = useSignal<number | undefined>(undefined);
  const log = useSignal<readonly PuzzleEvent[]>([]);

  useLayoutEffect(
    () =>
      controller.state.subscribe((state) => {
        scene.show(state);
        tally.value = tallyOf(state);
        party.value = state.party;
      }),
    [controller],
  );

  useAnimator(controller, async ({ events, before, after }, motion) => {
    heldBackOnMove.value = undefined;
    if (app.debug) log.value = [...log.value, ...events].slice(-LOGGED_EVENTS);
    if (!motion.instant) {
      scene.show(before);
      await animateEvents(new BoardPlayer(scene, look, motion, app), events, (event) => {
        if ("tally" in event) tally.value = event.tally;
        if ("party" in event) party.value = event.party;
        if (event.type === "wounded" || event.type === "healed")
          blow.value = { changes: event.changes, number: (blow.value?.number ?? 0) + 1 };
        if (event.type === "bonus") bonusMoves.value = event.movesLeft;
        if (event.type === "bonus_summed") bonusMoves.value = 0;
      });
    }
    // In a campaign, more may be shown before the controller's state catches up.
    scene.swapping = undefined;
    scene.show(after);
    tally.value = tallyOf(after);
    party.value = after.party;
    bonusMoves.value = undefined;
    if (events.some(({ type }) => type === "held_back")) heldBackOnMove.value = after.movesUsed;
    if (after.outcome) app.sound(after.outcome.won ? "victory" : "defeat");
    app.announce(narrate(events, after));
  });

  return {
    scene,
    tally: tally.value,
    party: party.value,
    blow: blow.value,
    bonusMoves: bonusMoves.value,
    heldBack: heldBackOnMove.value === controller.state.value.movesUsed,
    log: log.value,
  };
}
