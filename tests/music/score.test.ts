import { expect, test } from "vitest";
import { arrangementOf, secondsPerBeat } from "../../src/web/music/arrangement.ts";
import { AEOLIAN, DORIAN, PHRYGIAN, semitonesOf } from "../../src/web/music/harmony.ts";
import type { Mood } from "../../src/web/music/mood.ts";
import { composeMeasure, entryFrom, MEASURE_BEATS, type Note } from "../../src/web/music/score.ts";

const map = (doom: number): Mood => ({ occasion: "map", doom });
const fight = (occasion: Mood["occasion"]): Mood => ({ occasion, doom: 0 });
const MOODS = [map(0), map(60), map(100), fight("purge"), fight("battle"), fight("boss")];

function halfAnHour(mood: Mood, seed = 1): Note[][] {
  const length = 1800 / (MEASURE_BEATS * secondsPerBeat(mood.occasion));
  return Array.from({ length }, (_, measure) => composeMeasure(seed, mood, measure));
}

const tuneOf = (notes: Note[]) => notes.filter(({ voice }) => voice === "flute" || voice === "horn");
const intervalsOf = (tune: Note[]) => tune.map(({ pitch }) => pitch - (tune[0]?.pitch ?? 0));

test("a seed gives one piece, and another seed another", () => {
  expect(halfAnHour(map(30))).toEqual(halfAnHour(map(30)));
  expect(halfAnHour(map(30), 2)).not.toEqual(halfAnHour(map(30)));
});

test("a new occasion enters at the start of a phrase, and never into a rest", () => {
  expect([0, 1, 4, 5, 9, 13].map(entryFrom)).toEqual([0, 4, 4, 8, 16, 16]);
});

test("every chord of every progression has a perfect fifth", () => {
  for (const mode of [DORIAN, AEOLIAN, PHRYGIAN])
    for (const root of mode.progressions.flat())
      expect(semitonesOf(mode, root + 4) - semitonesOf(mode, root)).toBe(7);
});

test.each([
  [0, [0, 7, 9, 7, 3, 2, 0]],
  [50, [0, 7, 8, 7, 3, 2, 0]],
  [90, [0, 7, 8, 7, 3, 1, 0]],
])("at doom %i the motif opens every verse as %j", (doom, intervals) => {
  for (const notes of halfAnHour(map(doom)).filter((_, measure) => measure % 16 === 0))
    expect(intervalsOf(tuneOf(notes))).toEqual(intervals);
});

test.each(MOODS)("$occasion at doom $doom keeps to its mode, its measure and a gentle range", (mood) => {
  const measures = halfAnHour(mood);
  const { steps } = arrangementOf(mood).mode;
  const strays = measures.flatMap((notes, measure) => {
    const tonic = tuneOf(measures[measure - (measure % 16)] ?? [])[0]?.pitch ?? Number.NaN;
    return notes.filter(
      ({ pitch, beat, beats, strength }) =>
        !steps.includes((pitch - tonic + 120) % 12) ||
        pitch < 36 ||
        pitch > 90 ||
        beat + beats > MEASURE_BEATS ||
        !(strength > 0 && strength <= 1),
    );
  });
  expect(strays).toEqual([]);
});

test.each(MOODS)("$occasion at doom $doom rests its tune, and repeats no phrase in half an hour", (mood) => {
  const measures = halfAnHour(mood);
  const sung = measures.filter((notes) => tuneOf(notes).length > 0).length / measures.length;
  expect(sung).toBeGreaterThan(0.25);
  expect(sung).toBeLessThan(0.55);
  const written = measures.map((notes) => notes.map(({ voice, pitch, beat }) => [voice, pitch, beat]));
  const phrases = written.flatMap((_, start) => (start % 4 ? [] : [written.slice(start, start + 4).join()]));
  expect(new Set(phrases).size).toBe(phrases.length);
});

test("doom thickens the music, lowers it and ends its silences, and a boss is busier than a battle", () => {
  const count = (mood: Mood) => halfAnHour(mood).flat().length;
  const height = (mood: Mood) =>
    halfAnHour(mood)
      .flat()
      .reduce((sum, { pitch }) => sum + pitch, 0) / count(mood);
  const pauses = (mood: Mood) => halfAnHour(mood).some((notes) => notes.length === 0);
  for (const [less, more] of [
    [map(10), map(60)],
    [map(60), map(90)],
    [fight("battle"), fight("boss")],
  ] as const) {
    expect(count(more)).toBeGreaterThan(count(less));
    expect(height(more)).toBeLessThan(height(less));
  }
  expect([pauses(map(10)), pauses(map(90))]).toEqual([true, false]);
});
