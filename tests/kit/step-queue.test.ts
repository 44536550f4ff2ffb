import { expect, test } from "vitest";
import { StepQueue } from "../../src/web/play/step-queue.ts";

test("the second step of an order waits out a step that the screen takes by itself", async () => {
  const queue = new StepQueue<string, string, never>("offered", () => 1);
  const step = (after: string) =>
    queue.animate({ action: after, events: [], before: queue.state.peek(), after });
  queue.animateWith(() => new Promise((resolve) => setTimeout(resolve)));
  // As a render does, it answers a new state in a microtask.
  queue.state.subscribe((state) => {
    if (state === "unit taken") queueMicrotask(() => step("gift taken"));
  });
  step("unit taken");
  await queue.shown();
  expect([queue.state.peek(), queue.busy.peek()]).toEqual(["gift taken", false]);
});
