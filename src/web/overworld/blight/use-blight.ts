import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { World } from "../../../overworld/world.ts";
import { useApp } from "../../app/context.ts";
import { SPEEDS } from "../../app/settings.ts";
import { AnimationPlayer } from "../../kit/board/animation-player.ts";
import { useAnimator } from "../../play/controller.ts";
import { Motion } from "../../play/motion.ts";
import type { MapContext } from "../controls/context.ts";
import type { MapView } from "../controls/view.ts";
import { fallBetween } from "./fall.ts";
import { showCreep } from "./show-creep.ts";
import { showFall } from "./show-fall.ts";
import type { ShownStains } from "./shown-stains.ts";
import { stainsOf } from "./stains-of.ts";

/** True while the map shows what a win has washed clean. A dialog that would cover it should wait. */
export const showingFall = signal(false);

/** A view lasts through encounters, which the map's components do not. */
const lastShown = new WeakMap<MapView, World>();

/** Until `listening` ends, a key or a click only ends the animation. */
function hurryOnInput(motion: Motion, listening: AbortController): void {
  const hurry = (event: Event) => {
    if (event.target instanceof Element && event.target.closest("dialog")) return;
    event.stopImmediatePropagation();
    if (event.type === "pointerdown") return;
    if (event instanceof KeyboardEvent && [" ", "Enter"].includes(event.key)) event.preventDefault();
    motion.hurry();
  };
  for (const type of ["keydown", "pointerdown", "click"])
    addEventListener(type, hurry, { capture: true, signal: listening.signal });
}

/** Keeps the map's blight up with the game: it creeps at End Turn, and recedes after a win. */
export function useBlight({ controller, world, view, node }: MapContext, stains: ShownStains): void {
  const app = useApp();
  useAnimator(controller, ({ before, events }, motion) => {
    if (!motion.instant && !app.calm.peek())
      showCreep(new AnimationPlayer(view.effects, motion, app), stains, view.creep, before.world, events);
  });

  useLayoutEffect(() => {
    const before = lastShown.get(view);
    lastShown.set(view, world);
    const fall = before && fallBetween(before, world);
    const motion = new Motion(SPEEDS[app.settings.peek().speed]);
    if (!before || !fall || motion.instant || app.calm.peek()) return;
    const listening = new AbortController();
    if (!controller.watching) hurryOnInput(motion, listening);
    showingFall.value = true;
    void showFall(new AnimationPlayer(view.effects, motion, app), view, stains, before, fall).finally(() => {
      listening.abort();
      showingFall.value = false;
    });
  }, [world]);

  useLayoutEffect(() => stains.show(stainsOf(world, node?.id)), [stains, world, node?.id]);
}
