import { computed, signal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../app/context.ts";
import { prepareSounds, sharedAudio } from "../app/sounds.ts";
import type { Mood, Occasion } from "./mood.ts";

const mood = signal<Mood | undefined>(undefined);
let started = false;

/**
 * Sets the music's mood while the caller is on show. Setting up audio holds the page for a tenth of a second or more,
 * so it is done as the screen opens, and not on the player's first order.
 */
export function useMusic(occasion: Occasion, doom = 0): void {
  const { settings } = useApp();
  useLayoutEffect(() => {
    const own = { occasion, doom };
    mood.value = own;
    return () => {
      if (mood.peek() === own) mood.value = undefined;
    };
  }, [occasion, doom]);
  useSignalEffect(() => {
    void prepareSounds(["select"], settings.value);
    if (started || settings.value.music === 0) return;
    started = true;
    const volume = computed(() => settings.value.music);
    void Promise.all([import("./music-player.ts"), sharedAudio()]).then(([{ startMusic }, audio]) =>
      startMusic(audio, mood, volume),
    );
  });
}
