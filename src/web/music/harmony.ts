import { required } from "../../core/required.ts";

export interface Mode {
  /** Semitones above the tonic. */
  readonly steps: readonly number[];
  /** Chords by the degree of their root, from 0. Each line opens on the tonic and avoids the diminished chord. */
  readonly progressions: readonly (readonly number[])[];
}

const mode = (steps: number[], progressions: string): Mode => ({
  steps,
  progressions: progressions.split(" ").map((line) => [...line].map(Number)),
});

/** Each mode lowers one note of the one before: first the sixth, then the second. */
export const DORIAN = mode([0, 2, 3, 5, 7, 9, 10], "0306 0263 0630 0423 0234 0364");
export const AEOLIAN = mode([0, 2, 3, 5, 7, 8, 10], "0526 0354 0656 0530 0256 0534");
export const PHRYGIAN = mode([0, 1, 3, 5, 7, 8, 10], "0106 0510 0310 0651 0121 0531");

/** Semitones above the tonic. Degree 7 is the octave, and -1 the note below the tonic. */
export function semitonesOf({ steps }: Mode, degree: number): number {
  const octave = Math.floor(degree / 7);
  return 12 * octave + required(steps[degree - 7 * octave], "degree");
}

/** The same note in the octave that starts at `lowest`. Chords kept in one octave move by small steps. */
export function within(lowest: number, pitch: number): number {
  return lowest + ((((pitch - lowest) % 12) + 12) % 12);
}
