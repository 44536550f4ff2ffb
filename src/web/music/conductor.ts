import { secondsPerBeat } from "./arrangement.ts";
import type { Mood, Occasion } from "./mood.ts";
import { composeMeasure, entryFrom, MEASURE_BEATS } from "./score.ts";
import { createHall, createVoices } from "./voices.ts";

/** In seconds: how early a measure is handed over, and the least notice that the audio thread needs. */
const LOOK_AHEAD = 1;
const NOTICE = 0.08;

/** Time constants, in seconds. */
const FADE_IN = 0.15;
const FADE_OUT = 0.5;
const VOLUME_GLIDE = 0.05;

/** Lays the score's measures end to end on an audio clock, and cross-fades between occasions on a beat. */
export class Conductor {
  readonly #audio: BaseAudioContext;
  readonly #seed: number;
  readonly #play: ReturnType<typeof createVoices>;
  readonly #stage: GainNode;
  #playing: { readonly occasion: Occasion; readonly fader: GainNode } | undefined;
  #measure = 0;
  /** When that measure is due. The beats are counted from here, even in silence. */
  #due = 0;
  #beatSeconds = NOTICE;

  constructor(audio: BaseAudioContext, seed: number) {
    this.#audio = audio;
    this.#seed = seed;
    this.#play = createVoices(audio);
    this.#stage = new GainNode(audio, { gain: 0 });
    this.#stage.connect(audio.destination);
    this.#stage.connect(createHall(audio)).connect(audio.destination);
  }

  setVolume(volume: number): void {
    this.#stage.gain.setTargetAtTime(volume, this.#audio.currentTime, VOLUME_GLIDE);
  }

  /** To be called a few times a second while there is a mood. Without one, the music fades away. */
  follow(mood: Mood | undefined): void {
    const soonest = this.#audio.currentTime + NOTICE;
    if (mood?.occasion !== this.#playing?.occasion) this.#changeOccasion(mood?.occasion, soonest);
    if (!mood || !this.#playing || this.#due > soonest + LOOK_AHEAD) return;
    // A note that began in the past would click, so after a stall the measure waits for a beat.
    if (this.#due < soonest) this.#due = this.#beatAfter(soonest);
    for (const note of composeMeasure(this.#seed, mood, this.#measure++))
      this.#play(this.#playing.fader, note, this.#due, this.#beatSeconds);
    this.#due += MEASURE_BEATS * this.#beatSeconds;
  }

  #beatAfter(time: number): number {
    return this.#due + Math.ceil((time - this.#due) / this.#beatSeconds) * this.#beatSeconds;
  }

  #changeOccasion(occasion: Occasion | undefined, soonest: number): void {
    const beat = this.#beatAfter(soonest);
    this.#playing?.fader.gain.setTargetAtTime(0, beat, FADE_OUT);
    this.#playing = undefined;
    if (!occasion) return;
    const fader = new GainNode(this.#audio, { gain: 0 });
    fader.gain.setTargetAtTime(1, beat, FADE_IN);
    fader.connect(this.#stage);
    this.#playing = { occasion, fader };
    this.#measure = entryFrom(this.#measure);
    this.#due = beat;
    this.#beatSeconds = secondsPerBeat(occasion);
  }
}
