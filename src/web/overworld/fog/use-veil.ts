import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../app/context.ts";
import { SPEEDS } from "../../app/settings.ts";
import { Motion } from "../../play/motion.ts";
import type { ShownVeil } from "./shown-veil.ts";

/** The old veil stays a moment, so that the frames which bring a new world need not paint another. */
const LINGER_MS = 140;
const LIFT_MS = 420;

/** Keeps the veil up with the player's sight. The first is there at once, and each later one fades in. */
export function useVeil(veil: ShownVeil, sight: Uint8Array | undefined): void {
  const app = useApp();
  useLayoutEffect(() => {
    if (veil.version.peek() === 0 || app.calm.peek()) return veil.turnTo(sight)(1);
    const motion = new Motion(SPEEDS[app.settings.peek().speed]);
    let outdated = false;
    void motion.tween(LINGER_MS).then(() => {
      if (outdated) return;
      const show = veil.turnTo(sight);
      void motion.tween(LIFT_MS, (progress) => outdated || show(progress));
    });
    // So that it is never more than one sight behind, however fast they come.
    return () => {
      outdated = true;
      veil.turnTo(sight)(1);
    };
  }, [veil, sight]);
}
