import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../app/context.ts";
import { SPEEDS } from "../../app/settings.ts";
import { Motion } from "../../play/motion.ts";
import type { Veil } from "../map/scene.ts";

const LIFT_MS = 560;
/** The old veil stays for this part of it, so that the frames which bring a new world need not paint another. */
const LINGERING = 0.25;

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
    void motion.tween(LIFT_MS, (progress) => {
      if (shown.current === sight)
        fading.value =
          progress < 1
            ? { sight: before, opacity: Math.min(1, (1 - progress) / (1 - LINGERING)) }
            : undefined;
    });
    return () => motion.hurry();
  }, [sight]);
  return fading;
}
