import { signal } from "@preact/signals";
import type { Forecast } from "../../../bots/campaign/forecast.ts";
import { sidesOf } from "../../../campaign/open-encounter.ts";
import { campaignRules } from "../../../campaign/rules.ts";
import type { CampaignState, Matchup } from "../../../campaign/state.ts";
import type { Question } from "./forecast-worker.ts";

const REMEMBERED = 100;

/** Names all that the odds depend on, so that a march does not work them out again. */
export function forecastKey(state: CampaignState, matchup: Matchup): string {
  const { briefing, squads, commander } = sidesOf(state, matchup);
  return JSON.stringify([
    briefing,
    squads,
    commander?.mana,
    commander?.spells,
    state.encounter !== undefined,
  ]);
}

/** Works out forecasts in a worker, one at a time and the latest question first. */
export class Forecaster {
  /** By `forecastKey`. */
  readonly answers = signal<ReadonlyMap<string, Forecast | "failed">>(new Map());
  readonly #worker = new Worker(new URL("./forecast-worker.ts", import.meta.url), { type: "module" });
  readonly #waiting = new Map<string, () => Question>();
  #asked: string | undefined;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Forecast>) => this.#answer(data);
    this.#worker.onerror = () => this.#answer("failed");
  }

  /** Returns a function that takes the question back, if work on it has not begun. */
  ask(state: CampaignState, matchup: Matchup): () => void {
    const key = forecastKey(state, matchup);
    const { army, spreaders, battle, overworld, campaign } = state.setup.content;
    if (key !== this.#asked && !this.answers.peek().has(key))
      this.#waiting.set(key, () => ({
        content: { army, spreaders, battle, overworld, campaign },
        options: state.setup.options,
        state: campaignRules.serialize(state),
        matchup,
      }));
    this.#askNext();
    return () => this.#waiting.delete(key);
  }

  dispose(): void {
    this.#worker.terminate();
  }

  #askNext(): void {
    const next = [...this.#waiting].at(-1);
    if (this.#asked !== undefined || !next) return;
    const [key, question] = next;
    this.#waiting.delete(key);
    this.#asked = key;
    this.#worker.postMessage(question());
  }

  #answer(forecast: Forecast | "failed"): void {
    if (this.#asked === undefined) return;
    this.answers.value = new Map([...this.answers.peek()].slice(-REMEMBERED)).set(this.#asked, forecast);
    this.#asked = undefined;
    this.#askNext();
  }
}
