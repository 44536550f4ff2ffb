import { afterEach, beforeEach, vi } from "vitest";

export const FRAME_MS = 16;

/** Gives each test a clock and a page, whose frames come only as time is advanced and while it is not hidden. */
export function fakeFrames() {
  const page = Object.assign(new EventTarget(), { hidden: false });
  beforeEach(() => {
    page.hidden = false;
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
    vi.stubGlobal("document", page);
    vi.stubGlobal("cancelAnimationFrame", clearTimeout);
    vi.stubGlobal("requestAnimationFrame", (frame: () => void) =>
      setTimeout(() => page.hidden || frame(), FRAME_MS),
    );
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  return {
    pass: (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds),
    hide() {
      page.hidden = true;
      page.dispatchEvent(new Event("visibilitychange"));
    },
  };
}
