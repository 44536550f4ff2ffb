import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { gestured } from "../app/sounds.ts";
import { Conductor } from "./conductor.ts";
import type { Mood } from "./mood.ts";

const TICK_MILLISECONDS = 250;

/** Plays for the rest of the visit. Moods are read on a timer, so a turn never waits for the music. */
export function startMusic(
  audio: AudioContext,
  mood: ReadonlySignal<Mood | undefined>,
  volume: ReadonlySignal<number>,
): void {
  const conductor = new Conductor(audio, Date.now() >>> 0);
  const hidden = signal(document.hidden);
  document.addEventListener("visibilitychange", () => {
    hidden.value = document.hidden;
  });
  const level = computed(() => (hidden.value || !gestured.value ? 0 : volume.value));
  const audible = computed(() => level.value > 0);
  effect(() => conductor.setVolume(level.value));
  effect(() => {
    if (!audible.value) return conductor.follow(undefined);
    const timer = setInterval(() => conductor.follow(mood.peek()), TICK_MILLISECONDS);
    return () => clearInterval(timer);
  });
}
