import { Conductor } from "../../../src/web/music/conductor.ts";
import type { Mood } from "../../../src/web/music/mood.ts";

/** A mood, or none, and how many seconds it lasts. */
export type Cue = readonly [Mood | undefined, number];

const RATE = 22_050;
const TICK = 0.25;

/** Runs in the page. The conductor is called as in a game, at full volume. */
async function render(cues: readonly Cue[]): Promise<AudioBuffer> {
  const ticks = cues.flatMap(([mood, seconds]) => Array.from({ length: seconds / TICK }, () => mood));
  const audio = new OfflineAudioContext(2, ticks.length * TICK * RATE, RATE);
  const conductor = new Conductor(audio, 1);
  conductor.setVolume(1);
  ticks.forEach((mood, tick) => {
    void audio.suspend(tick * TICK).then(() => {
      conductor.follow(mood);
      return audio.resume();
    });
  });
  return audio.startRendering();
}

const rmsOf = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

const peakOf = (samples: Float32Array) =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** Eight differences leave only the top of the spectrum, where a click has energy and no voice has. */
function clickOf(samples: Float32Array): number {
  const rest = samples.slice();
  for (let pass = 0; pass < 8; pass++)
    for (let index = rest.length - 1; index > 0; index--)
      rest[index] = ((rest[index] ?? 0) - (rest[index - 1] ?? 0)) / 2;
  return peakOf(rest.subarray(8));
}

/** The share of the level that a gentle low-pass at 120 Hz lets through. */
function depthOf(samples: Float32Array): number {
  let low = 0;
  const follow = (sample: number) => {
    low += ((sample - low) * 2 * Math.PI * 120) / RATE;
    return low;
  };
  return rmsOf(samples.map(follow)) / rmsOf(samples);
}

async function measure(cues: readonly Cue[]) {
  const buffer = await render(cues);
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  let start = 0;
  const parts = cues.map(([, seconds]) => {
    // The first seconds belong to the cross-fade.
    const part = left.subarray((start + 2) * RATE, (start + seconds) * RATE);
    start += seconds;
    return { rms: rmsOf(part), depth: depthOf(part) };
  });
  return {
    parts,
    peak: Math.max(peakOf(left), peakOf(right)),
    click: Math.max(clickOf(left), clickOf(right)),
    /** What the same measure gives for a step of one hundredth of full scale. */
    faintClick: clickOf(left.slice(0, RATE).map((sample, index) => sample + (index > RATE / 2 ? 0.01 : 0))),
    end: peakOf(left.subarray(-RATE / 2)),
  };
}

declare global {
  var measureMusic: typeof measure;
}

globalThis.measureMusic = measure;
