import { chance, pick, type Random } from "../../core/random.ts";

/** A degree above the chord's root, the beat that it falls on, and how many beats it lasts. */
type Step = readonly [degree: number, beat: number, beats: number];

export type Line = readonly Step[];

/** Up a fifth, then home by way of the sixth and the second: the two notes that sink as doom rises. */
export const MOTIF: Line = [
  [0, 0, 1],
  [4, 1, 1.5],
  [5, 2.5, 0.5],
  [4, 3, 1],
  [2, 4, 1.5],
  [1, 5.5, 0.5],
  [0, 6, 2],
];

/** The beats that the notes of a free line fall on. */
const RHYTHMS = [
  [0, 3, 4],
  [1, 2, 4],
  [2, 3.5, 4],
  [0, 1.5, 2],
  [1, 4],
  [2, 5],
  [0, 2, 3, 4, 5],
  [1, 2.5, 3, 4.5, 5],
];

/** Three notes of the chord or fewer, and between them the notes that join them by step. */
const CONTOURS = [
  [4, 3, 2, 1, 0],
  [0, 1, 2, 3, 4],
  [2, 3, 4, 3, 2],
  [4, 5, 4, 3, 2],
  [2, 1, 0, -1, 0],
  [7, 6, 4, 3, 4],
  [0, -1, 0, 1, 2],
  [2, 1, 2, 3, 4],
];

/** A few notes that begin and end in the chord, and leave the end of the measure empty. */
export function freeLine(random: Random): Line {
  const [rhythm, contour] = [pick(random, RHYTHMS), pick(random, CONTOURS)];
  const degrees = rhythm.length === 2 ? contour.filter((_, place) => place % 2 === 0) : contour;
  return rhythm.map((beat, place) => [degrees[place] ?? 0, beat, (rhythm[place + 1] ?? beat + 2) - beat]);
}

/** Half of the motif: its opening at half speed, or its close. */
export function fragment(random: Random): Line {
  return chance(random, 0.5)
    ? MOTIF.slice(0, 4).map(([degree, beat, beats]) => [degree, 2 * beat, 2 * beats])
    : MOTIF.slice(3).map(([degree, beat, beats]) => [degree, beat - 2, beats]);
}
