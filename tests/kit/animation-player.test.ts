import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { AnimationPlayer } from "../../src/web/kit/board/animation-player.ts";
import { Effects } from "../../src/web/kit/board/effects.ts";
import { Motion } from "../../src/web/play/motion.ts";
import { FRAME_MS, fakeFrames } from "./fake-frames.ts";

const { pass, hide } = fakeFrames();
const nothing = () => {};

function board({ speed = 1, calm = false } = {}) {
  const [effects, motion, sound] = [new Effects(), new Motion(speed), vi.fn()];
  return {
    effects,
    motion,
    sound,
    player: new AnimationPlayer(effects, motion, { calm: signal(calm), sound }),
  };
}

test("a tween redraws each frame, at the player's speed times the pace, and ends on 1", async () => {
  const { player, effects } = board({ speed: 2 });
  const [redraw, seen] = [vi.spyOn(effects, "redraw"), [] as number[]];
  player.pace = 2;
  void player.tween(16 * FRAME_MS, (progress) => seen.push(progress));
  await pass(1000);
  expect(seen).toEqual([0, 0.25, 0.5, 0.75, 1]);
  expect(redraw).toHaveBeenCalledTimes(5);
});

test("an effect outlives its step and then leaves the board", async () => {
  const { player, effects } = board();
  void player.play(20 * FRAME_MS, nothing);
  await Promise.all([player.tween(2 * FRAME_MS), pass(10 * FRAME_MS)]);
  expect([...effects.playing]).toEqual([{ effect: nothing, progress: 0.5 }]);
  await pass(10 * FRAME_MS);
  expect(effects.playing.size).toBe(0);
});

test("hurrying ends effects and shakes, runs each cue once, and silences the step", async () => {
  const { player, effects, motion, sound } = board();
  const late = { delay: 5000, lasts: 100, begin: vi.fn(), end: vi.fn() };
  player.sound("hit");
  player.shake(10);
  player.say([0, 0], "−3", "#FF0000");
  void player.together([{ lasts: 100 }, late]);
  await pass(FRAME_MS);
  expect(effects.shake[1]).toBeGreaterThan(0);
  expect(late.begin).not.toHaveBeenCalled();
  motion.hurry();
  player.sound("death");
  await pass(FRAME_MS);
  expect([effects.playing.size, ...effects.shake]).toEqual([0, 0, 0]);
  expect([late.begin.mock.calls.length, late.end.mock.calls.length]).toEqual([1, 1]);
  expect(sound.mock.calls).toEqual([["hit"]]);
});

test("a calm page keeps words, and goes without decoration and shaking", async () => {
  const { player, effects } = board({ calm: true });
  player.decorate(500, nothing);
  player.shake(10);
  player.say([0, 0], "Warded", "#FFFFFF");
  await pass(FRAME_MS);
  expect([effects.playing.size, ...effects.shake]).toEqual([1, 0, 0]);
});

test("hiding the tab between two frames does not hold the game up", async () => {
  const ended = vi.fn();
  void board().player.tween(1000).then(ended);
  await pass(FRAME_MS);
  hide();
  await pass(0);
  expect(ended).toHaveBeenCalled();
});
