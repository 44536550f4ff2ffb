import type { Locator } from "@playwright/test";
import { required } from "../../../src/core/required.ts";

/**
 * Sends the two halves of a gesture with the times that they would have had, however slow the machine is.
 * Keys go to the control, and clicks and taps to whatever is at its place by then.
 */
export async function pressTwice(control: Locator, by: "mouse" | "touch" | "Enter" | "Space"): Promise<void> {
  await control.hover();
  const box = required((await control.boundingBox()) ?? undefined, "control");
  const at = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const input = await control.page().context().newCDPSession(control.page());
  if (by === "Enter" || by === "Space") await control.focus();
  const started = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const timestamp = started + clickCount * 0.15;
    if (by === "mouse")
      for (const type of ["mousePressed", "mouseReleased"] as const)
        await input.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount, timestamp });
    else if (by === "touch") {
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at], timestamp });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    } else {
      const key = by === "Enter" ? { key: by, text: "\r" } : { key: " ", text: " " };
      for (const type of ["keyDown", "keyUp"] as const)
        await input.send("Input.dispatchKeyEvent", { type, code: by, ...key, timestamp });
    }
  }
}
