import { createRandom, fraction } from "../../core/random.ts";
import type { Note, Voice } from "./score.ts";

interface Timbre {
  /** The strength of each partial, from the fundamental up. */
  readonly partials: readonly number[];
  readonly level: number;
  /** In seconds. */
  readonly attack: number;
  readonly release: number;
  /** The share of its level that is left when the note ends. */
  readonly sustain: number;
  /** One oscillator for each, this many cents out of tune. */
  readonly cents?: readonly number[];
  /** It starts at this multiple of its frequency and falls, as a drum's skin does. */
  readonly bend?: number;
}

const TIMBRES: Record<Voice, Timbre> = {
  pad: {
    partials: [1, 0.35, 0.16, 0.06, 0.03],
    level: 0.011,
    attack: 2,
    release: 3.5,
    sustain: 0.7,
    cents: [-4, 3],
  },
  // Its overtones carry it on speakers too small for its fundamental.
  bass: { partials: [1, 0.6, 0.3, 0.12], level: 0.036, attack: 1.2, release: 2.5, sustain: 0.7 },
  flute: { partials: [1, 0.16, 0.08], level: 0.036, attack: 0.12, release: 1.1, sustain: 0.65 },
  horn: { partials: [1, 0.7, 0.4, 0.2, 0.08], level: 0.05, attack: 0.14, release: 0.9, sustain: 0.75 },
  harp: { partials: [1, 0.3, 0.1], level: 0.042, attack: 0.02, release: 3, sustain: 0.45 },
  pulse: { partials: [1, 0.7, 0.45, 0.25, 0.12], level: 0.05, attack: 0.025, release: 0.7, sustain: 0.5 },
  drum: { partials: [1, 0.4, 0.15], level: 0.085, attack: 0.015, release: 0.7, sustain: 0.4, bend: 1.8 },
};

const INAUDIBLE = 0.004;
const HALL_SECONDS = 2.4;

/** A function that plays a note into `output`, in a measure that begins at `from`. */
export function createVoices(audio: BaseAudioContext) {
  const waves = new Map<Voice, PeriodicWave>();
  return (output: AudioNode, note: Note, from: number, beatSeconds: number): void => {
    const { partials, level, attack, release, sustain, cents = [0], bend } = TIMBRES[note.voice];
    const periodicWave = waves.get(note.voice) ?? new PeriodicWave(audio, { imag: [0, ...partials] });
    waves.set(note.voice, periodicWave);
    const start = from + note.beat * beatSeconds;
    const end = start + Math.max(2 * attack, note.beats * beatSeconds);
    const stop = end + release + 0.05;
    const peak = level * note.strength;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + attack)
      .exponentialRampToValueAtTime(peak * sustain, end)
      .exponentialRampToValueAtTime(peak * INAUDIBLE, end + release)
      .linearRampToValueAtTime(0, stop);
    envelope.connect(output);
    const frequency = 440 * 2 ** ((note.pitch - 69) / 12);
    for (const detune of cents) {
      const oscillator = new OscillatorNode(audio, { periodicWave, frequency, detune });
      if (bend)
        oscillator.frequency
          .setValueAtTime(frequency * bend, start)
          .exponentialRampToValueAtTime(frequency, start + 0.09);
      oscillator.connect(envelope);
      oscillator.start(start);
      oscillator.stop(stop);
    }
  };
}

/** Reverberation, from noise that dies away. It differs between the ears, which gives the music its width. */
export function createHall(audio: BaseAudioContext): AudioNode {
  const length = Math.round(HALL_SECONDS * audio.sampleRate);
  const buffer = audio.createBuffer(2, length, audio.sampleRate);
  const random = createRandom(0, "cosmetics");
  const decay = INAUDIBLE ** (1 / length);
  for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)])
    for (let index = 0, level = 1; index < length; index++, level *= decay)
      samples[index] = level * (2 * fraction(random) - 1);
  return new ConvolverNode(audio, { buffer });
}
