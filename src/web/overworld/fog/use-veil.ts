import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../app/context.ts";
import { SPEEDS } from "../../app/settings.ts";
import { Motion } from "../../play/motion.ts";
import type { Veil } from "../map/scene.ts";

/** The old veil stays a moment, so that the frames which bring a new world need not paint another. */
const LINGER_MS = 140;
const LIFT_MS = 420;

/** The veil as it was, for as long as it is giving way to that of a new sight. */
export function useFadingVeil(sight: Uint8Array | undefined): ReadonlySignal<Veil["fading"]> {
  const app = useApp();
  const fading = useSignal<Veil["fading"]>(undefined);
  const shown = useRef(sight);
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = sight;
    if (!before || before === sight || app.calm.peek()) return undefined;
    const motion = new Motion(SPEEDS[app.settings.peek().speed]);
    const show = (progress: number) => {
      if (shown.current === sight)
        fading.value = progress < 1 ? { sight: before, opacity: 1 - progress } : undefined;
    };
    show(0);
    void motion.tween(LINGER_MS).then(() => motion.tween(LIFT_MS, show));
    return () => motion.hurry();
  }, [sight]);
  return fading;
}
