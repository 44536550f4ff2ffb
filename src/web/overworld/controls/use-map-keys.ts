import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { wouldScout } from "../../../campaign/finality.ts";
import { offset, type Point } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import { useApp } from "../../app/context.ts";
import { ARROW_KEYS } from "../../kit/arrow-keys.ts";
import { keyName, useKeys } from "../../kit/use-keys.ts";
import { SCOUTS } from "../fog/words.ts";
import { panned } from "../map/camera.ts";
import { useMapContext } from "./context.ts";
import { activate, chooseCommander, describeTile } from "./pointing.ts";

const PAN_STEP = 90;

/** The keys that belong to the map itself: arrows for the cursor or the camera, Enter, and Tab. */
export function useMapKeys(surface: RefObject<HTMLElement | null>): void {
  const context = useMapContext();
  const app = useApp();
  const tabsInARow = useRef(0);
  const { world, view, commander } = context;

  const moveCursor = (step: Point) => {
    const from =
      view.cursor.value?.by === "keys"
        ? view.cursor.value.tile
        : (context.spot ?? (context.node ?? commander).position);
    const [x, y] = offset(from, step);
    const tile: Point = [clamp(x, 0, world.map.width - 1), clamp(y, 0, world.map.height - 1)];
    view.cursor.value = { tile, by: "keys" };
    view.reveal(tile);
    const scouts =
      view.mode.value.kind === "move" &&
      wouldScout(context.state, { type: "move", commander: commander.id, to: tile });
    app.announce(scouts ? `${describeTile(world, tile)}. ${SCOUTS}` : describeTile(world, tile));
  };

  /** Once Tab has been all the way round it leaves the map, so that it never traps the keyboard. */
  const cycleCommanders = (): boolean => {
    const { commanders } = world;
    const next = commanders[(commanders.indexOf(commander) + 1) % commanders.length];
    if (!next || next === commander || ++tabsInARow.current > commanders.length) return false;
    chooseCommander(context, app, next);
    return true;
  };

  const handle = (event: KeyboardEvent): boolean => {
    const key = keyName(event);
    const step = ARROW_KEYS.get(key);
    if (key === "Tab" && !event.shiftKey) return cycleCommanders();
    tabsInARow.current = 0;
    if (!step) return false;
    if (event.shiftKey)
      view.camera.value = panned(view.camera.value, [-step[0] * PAN_STEP, -step[1] * PAN_STEP], world.map);
    else moveCursor(step);
    return true;
  };

  useKeys({
    Enter() {
      const tile = view.shownCursor;
      if (tile) activate(context, app, { tile });
      else if (view.mode.value.kind !== "look") moveCursor([0, 0]);
      else context.endTurn();
    },
  });

  useLayoutEffect(() => {
    const element = surface.current;
    const onKeyDown = (event: KeyboardEvent) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && handle(event)) event.preventDefault();
    };
    // After a click on a panel the keys still belong to the map, so that Space ends the turn.
    const keepFocus = ({ detail, target }: MouseEvent) => {
      if (detail > 0 && target instanceof Element && !target.closest("dialog"))
        element?.focus({ preventScroll: true });
    };
    const startAfresh = () => {
      tabsInARow.current = 0;
    };
    const listening = new AbortController();
    const { signal } = listening;
    element?.addEventListener("keydown", onKeyDown, { signal });
    element?.addEventListener("blur", startAfresh, { signal });
    element?.addEventListener("pointerdown", startAfresh, { signal });
    element?.parentElement?.addEventListener("click", keepFocus, { signal, capture: true });
    // The control that had the focus may have gone with the last order.
    if (document.activeElement === document.body) element?.focus({ preventScroll: true });
    return () => listening.abort();
  });
}
