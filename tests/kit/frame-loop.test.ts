import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { FrameLoop } from "../../src/web/kit/board/frame-loop.ts";
import { FRAME_MS, fakeFrames } from "./fake-frames.ts";

const { pass, hide } = fakeFrames();

test("many requests make one frame, and then the loop rests", async () => {
  const paint = vi.fn(() => false);
  const loop = new FrameLoop(paint);
  for (let request = 0; request < 5; request++) loop.request();
  await pass(1000);
  expect(paint).toHaveBeenCalledTimes(1);
  expect(vi.getTimerCount()).toBe(0);
});

test("a signal that was painted brings one frame with its last value, until the loop is stopped", async () => {
  const [zoom, painted] = [signal(1), [] as number[]];
  const loop = new FrameLoop(() => painted.push(zoom.value) < 0);
  loop.paintNow();
  for (const values of [[2, 3], [4]]) {
    for (const value of values) zoom.value = value;
    await pass(FRAME_MS);
  }
  zoom.value = 5;
  loop.stop();
  zoom.value = 6;
  await pass(1000);
  expect(painted).toEqual([1, 3, 4]);
});

test("idling takes fewer frames than movement, and none on a hidden page", async () => {
  const paint = vi.fn(() => true);
  new FrameLoop(paint).paintNow();
  await pass(1000);
  expect(paint).toHaveBeenCalledTimes(16);
  hide();
  await pass(1000);
  expect(paint).toHaveBeenCalledTimes(16);
  expect(vi.getTimerCount()).toBe(0);
});
