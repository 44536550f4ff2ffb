import { signal } from "@preact/signals";
import type { Forecast } from "../../../bots/campaign/forecast.ts";
import { sidesOf } from "../../../campaign/open-encounter.ts";
import { campaignRules } from "../../../campaign/rules.ts";
import type { CampaignState, Matchup } from "../../../campaign/state.ts";
import { WorkerClient } from "../../kit/worker.ts";
import type { ForecastApi } from "./forecast-worker.ts";

const REMEMBERED = 100;
/** Lets the page paint what asked first: on two cores, the worker would hold that frame up. */
const PAUSE_MS = 80;
/** After End Turn the cores are left to the creeping blight, and to a player who ends one turn after another. */
const AFTER_TURN_MS = 800;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** While one raid is being fought, the others on show are still only coming. */
function isOpen({ encounter }: CampaignState, matchup: Matchup): boolean {
  return JSON.stringify(encounter?.matchup) === JSON.stringify(matchup);
}

/** Names all that the odds depend on, so that a march does not work them out again. */
export function forecastKey(state: CampaignState, matchup: Matchup): string {
  const { briefing, squads, commander } = sidesOf(state, matchup);
  const battlefield = isOpen(state, matchup) && [state.world.tick, matchup];
  return JSON.stringify([briefing, squads, commander?.mana, commander?.spells, battlefield]);
}

/** Works out one campaign's forecasts in a worker, one at a time. Several can be on show, so a later one does not drop an earlier. */
export class Forecaster {
  /** By `forecastKey`. */
  readonly answers = signal<ReadonlyMap<string, Forecast | "failed">>(new Map());
  readonly #worker = new WorkerClient<ForecastApi>(
    () => new Worker(new URL("./forecast-worker.ts", import.meta.url), { type: "module" }),
  );
  #queue = Promise.resolve();
  #restsUntil = 0;

  /** Returns a function that takes the question back. A failed one is tried again. */
  ask(state: CampaignState, matchup: Matchup): () => void {
    const key = forecastKey(state, matchup);
    const asking = new AbortController();
    const paused = pause(PAUSE_MS);
    this.#queue = this.#queue.then(async () => {
      await paused;
      if (typeof this.answers.peek().get(key) === "object") return;
      const answer = await this.#forecast(state, matchup, asking.signal).catch(() => "failed" as const);
      if (answer) this.answers.value = new Map([...this.answers.peek()].slice(-REMEMBERED)).set(key, answer);
    });
    return () => asking.abort();
  }

  restAfterTurn(): void {
    this.#restsUntil = performance.now() + AFTER_TURN_MS;
  }

  dispose(): void {
    this.#worker.stop();
  }

  /** A run at a time, so that it can rest or be given up between any two. */
  async #forecast(
    state: CampaignState,
    matchup: Matchup,
    asking: AbortSignal,
  ): Promise<Forecast | undefined> {
    const mayGoOn = async () => {
      while (!asking.aborted && !state.encounter && performance.now() < this.#restsUntil)
        await pause(PAUSE_MS);
      return !asking.aborted;
    };
    if (!(await mayGoOn())) return undefined;
    const { army, spreaders, battle, overworld, campaign, story, ladder, score, deeds } = state.setup.content;
    const content = { army, spreaders, battle, overworld, campaign, story, ladder, score, deeds };
    const coming = isOpen(state, matchup) ? undefined : matchup;
    await this.#worker.call((api) =>
      api.begin(content, state.setup.options, campaignRules.serialize(state), coming),
    );
    let forecast: Forecast | undefined;
    while (!forecast && (await mayGoOn())) forecast = await this.#worker.call((api) => api.goOn());
    return forecast;
  }
}
