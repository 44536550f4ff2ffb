import { signal } from "@preact/signals";
import { remembered } from "../../core/remembered.ts";
import type { Settings } from "./settings.ts";

/** ZzFX parameters: volume, randomness, frequency, attack, sustain, release, shape, curve, slide, and on. */
const SOUNDS = {
  select: [0.4, 0, 620, 0, 0.01, 0.04, 1],
  refuse: [0.5, 0, 140, 0, 0.04, 0.08, 2, 1, -2],
  step: [0.35, 0.15, 170, 0, 0.01, 0.05, 1, 1, -8],
  match: [0.6, 0.08, 520, 0, 0.03, 0.16, 0, 1.6, 0, 0, 260, 0.04],
  combo: [0.7, 0.05, 700, 0, 0.08, 0.22, 0, 1.6, 0, 0, 350, 0.05, 0.06],
  blast: [0.7, 0.1, 90, 0.01, 0.05, 0.35, 4, 1, -1, 0, 0, 0, 0, 0.8],
  spread: [0.6, 0.1, 110, 0.05, 0.1, 0.25, 1, 1, 3, 0, 0, 0, 0, 0, 14],
  hit: [0.7, 0.15, 190, 0, 0.02, 0.12, 3, 1.4, -6, 0, 0, 0, 0, 1.1],
  death: [0.6, 0.1, 260, 0.01, 0.06, 0.3, 2, 1, -7],
  spell: [0.5, 0.05, 420, 0.03, 0.1, 0.25, 0, 1, 9, 0, 0, 0, 0.07],
  coin: [0.5, 0, 990, 0, 0.04, 0.2, 1, 1.5, 0, 0, 330, 0.05],
  build: [0.6, 0.05, 130, 0, 0.14, 0.06, 1, 1, -4, 0, 0, 0, 0.09, 0.4],
  turn: [0.45, 0, 262, 0.02, 0.06, 0.35, 0, 1, 0, 0, 131, 0.08],
  alarm: [0.55, 0, 196, 0.06, 0.3, 0.3, 2, 0.6, 0, 0, 66, 0.18],
  wash: [0.45, 0, 330, 0.15, 0.2, 0.45, 0, 1, 1.5, 0, 0, 0, 0, 0.1],
  collapse: [0.8, 0, 70, 0.03, 0.35, 1.1, 4, 1, -0.2, 0, 0, 0, 0, 1.2],
  victory: [0.6, 0, 392, 0.02, 0.35, 0.5, 1, 1, 0, 0, 131, 0.11, 0.12],
  defeat: [0.6, 0, 247, 0.03, 0.4, 0.6, 1, 1, 0, 0, -41, 0.17, 0.2],
} as const;

export type Sound = keyof typeof SOUNDS;

/** Making a sound takes several milliseconds, so each is made once and its pitch is varied as it plays. */
const recordings = new Map<Sound, ArrayLike<number>>();

let audio: AudioContext | undefined;

/** Whether the player has clicked, tapped or pressed a key. The music waits for it. */
export const gestured = signal(false);

/** A browser suspends audio that began outside a gesture, or was interrupted. Safari resumes it only inside one. */
export function resumeAudioOnGestures(): void {
  for (const gesture of ["pointerup", "keydown"])
    addEventListener(
      gesture,
      () => {
        gestured.value = true;
        void audio?.resume();
      },
      true,
    );
}

async function loadZzfx() {
  const { ZZFX } = await import("zzfx");
  audio = ZZFX.audioContext;
  return ZZFX;
}

/** The one context that effects and music play in. */
export async function sharedAudio(): Promise<AudioContext> {
  return (await loadZzfx()).audioContext;
}

async function recordingOf(sound: Sound): Promise<ArrayLike<number>> {
  const ZZFX = await loadZzfx();
  const [loudness, , ...rest] = SOUNDS[sound];
  return remembered(recordings, sound, () => ZZFX.buildSamples(loudness, 0, ...rest));
}

const isAudible = ({ sound, volume }: Settings) => sound && volume > 0;

/** Makes sounds ahead of a busy moment, unless sound is off. */
export async function prepareSounds(sounds: readonly Sound[], settings: Settings): Promise<void> {
  if (isAudible(settings)) await Promise.all(sounds.map(recordingOf));
}

export async function playSound(sound: Sound, settings: Settings): Promise<void> {
  if (!isAudible(settings)) return;
  const ZZFX = await loadZzfx();
  const [, randomness] = SOUNDS[sound];
  ZZFX.playSamples([await recordingOf(sound)], settings.volume, 1 + randomness * (Math.random() * 2 - 1));
}
