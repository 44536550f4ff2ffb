import { chance, createRandom, deriveSeed, fraction, pick, type Random } from "../../core/random.ts";
import { required } from "../../core/required.ts";
import { arrangementOf } from "./arrangement.ts";
import { semitonesOf, within } from "./harmony.ts";
import { fragment, freeLine, type Line, MOTIF } from "./melody.ts";
import type { Mood } from "./mood.ts";

export type Voice = "pad" | "bass" | "flute" | "horn" | "harp" | "pulse" | "drum";

export interface Note {
  readonly voice: Voice;
  /** As in MIDI: 62 is the D above middle C. */
  readonly pitch: number;
  readonly beat: number;
  readonly beats: number;
  /** From 0 to 1. */
  readonly strength: number;
}

/** A measure holds one chord, a phrase one progression, and a verse one key. */
export const MEASURE_BEATS = 8;
const PHRASE_MEASURES = 4;

/** The phrases of a verse. */
const FORM = ["theme", "wander", "echo", "rest"] as const;

/** Every other verse is in D, and those between are in a neighbouring key: G, A or C. */
const HOME = 62;
const AWAY = [67, 57, 60];

const DRUM_PITCH = 38;

function melodyOf(part: (typeof FORM)[number], place: number, random: Random): Line {
  if (part === "rest") return [];
  if (place === 0) return part === "theme" ? MOTIF : part === "wander" ? freeLine(random) : [];
  if (part === "echo" && place === 1) return fragment(random);
  return chance(random, place === 2 ? 0.85 : 0.2) ? freeLine(random) : [];
}

/** The beat and the strength of each stroke of one of the patterns. */
function strokes(random: Random, patterns: readonly string[]): [number, number][] {
  return [...pick(random, patterns)].flatMap((sign, half): [number, number][] =>
    sign === "." || (sign === "?" && chance(random, 0.5)) ? [] : [[half / 2, sign === "X" ? 1 : 0.6]],
  );
}

/** Where a new occasion takes up the piece: at the next phrase that is not a rest, so fights open in many ways. */
export function entryFrom(measure: number): number {
  const phrase = Math.ceil(measure / PHRASE_MEASURES);
  return (FORM[phrase % FORM.length] === "rest" ? phrase + 1 : phrase) * PHRASE_MEASURES;
}

/** The notes of one measure of a piece that has no end. */
export function composeMeasure(seed: number, mood: Mood, measure: number): Note[] {
  const { mode, lead, weight, register, harp, pulse, drum, pauses } = arrangementOf(mood);
  const [phrase, place] = [Math.floor(measure / PHRASE_MEASURES), measure % PHRASE_MEASURES];
  const verse = Math.floor(phrase / FORM.length);
  const part = required(FORM[phrase % FORM.length], "part");
  const resting = part === "rest";
  if (resting && pauses && place > 1) return [];

  const luckOf = (span: string) => createRandom(deriveSeed(seed, span), "cosmetics");
  const random = luckOf(`measure ${measure}`);
  const tonic = verse % 2 === 0 ? HOME : pick(luckOf(`verse ${verse}`), AWAY);
  const progression = pick(luckOf(`phrase ${phrase}`), mode.progressions);
  // A verse comes home before it falls silent or changes key.
  const closing = resting && place === (pauses ? 1 : 3);
  const root = closing ? 0 : required(progression[resting ? (place + 1) % PHRASE_MEASURES : place], "chord");
  const pitchOf = (degree: number) => tonic + semitonesOf(mode, root + degree);

  const notes: Note[] = [];
  const add = (voice: Voice, pitch: number, beat: number, beats: number, strength: number) =>
    notes.push({ voice, pitch, beat, beats, strength: strength * (0.85 + 0.15 * fraction(random)) });

  // An open fifth now and then rests the ear from full chords.
  for (const degree of closing || chance(random, 0.25) ? [0, 4] : [0, 2, 4])
    add("pad", within(register, pitchOf(degree)), 0, MEASURE_BEATS - 0.5, resting ? 0.7 : 1);
  if (weight > 0) add("bass", within(36, pitchOf(0)), 0, MEASURE_BEATS - 1, weight);

  const melody = melodyOf(part, place, random);
  const shift = within(lead === "flute" ? 62 : 53, pitchOf(0)) - pitchOf(0);
  for (const [degree, beat, beats] of melody) add(lead, pitchOf(degree) + shift, beat, beats, 1);

  // The harp leaves the melody room, and ripples through the chord in one direction.
  const ripple = pick(random, [
    [0, 4, 7, 9],
    [7, 4, 2, 0],
    [4, 7, 9, 7],
    [0, 2, 4, 7],
  ]);
  const harpShift = within(register + 5, pitchOf(0)) - pitchOf(0);
  strokes(random, harp).forEach(([beat, strength], count) => {
    const pitch = pitchOf(ripple[count % ripple.length] ?? 0) + harpShift;
    add("harp", pitch, beat, 0.5, strength * (melody.length > 0 ? 0.6 : 1));
  });
  for (const [beat, strength] of strokes(random, pulse)) {
    const degree = strength < 1 && chance(random, 0.3) ? 4 : 0;
    add("pulse", within(45, pitchOf(degree)), beat, 0.3, strength * (resting ? 0.6 : 1));
  }
  if (!resting)
    for (const [beat, strength] of strokes(random, drum))
      add("drum", within(DRUM_PITCH, tonic), beat, 0.2, strength);
  return notes;
}
