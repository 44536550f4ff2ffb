import type { EncounterResult } from "../../campaign/events.ts";
import { openEncounter, sidesOf } from "../../campaign/open-encounter.ts";
import { campaignRules } from "../../campaign/rules.ts";
import type { CampaignState, Matchup } from "../../campaign/state.ts";
import { sumBy } from "../../core/numbers.ts";
import { createRandom, deriveSeed } from "../../core/random.ts";
import { encounterBot } from "./encounter-bot.ts";

export interface ForecastOptions {
  /** Judged as both sides stand now, however far apart. Left out, it is the open encounter, from where it has got to. */
  readonly matchup?: Matchup;
  readonly runs?: number;
  readonly seed?: number;
}

export interface Forecast {
  /** 0 when the player's side has no squad, and there is no fight to play. */
  readonly runs: number;
  readonly wins: number;
  readonly winRate: number;
  /** The median, over all of the squads together. */
  readonly healthLost: number;
  /** The mean number of squads lost for good. */
  readonly squadsLost: number;
}

const USUAL_RUNS = 40;

function rehearse(real: CampaignState, matchup: Matchup | undefined, seed: number): EncounterResult {
  const state = campaignRules.clone(real);
  campaignRules.reseed(state, seed);
  if (matchup) openEncounter(state, matchup);
  const random = createRandom(seed, "bot");
  const results: EncounterResult[] = [];
  for (;;) {
    campaignRules.play(state, encounterBot(state, random), (event) => {
      if (event.type === "encounter_ended") results.push(event);
    });
    if (results[0]) return results[0];
  }
}

/** Works out a `forecast`, and pauses before each of its runs. */
export function* forecastInRuns(
  state: CampaignState,
  { matchup, runs = USUAL_RUNS, seed = 0 }: ForecastOptions = {},
): Generator<undefined, Forecast> {
  if (runs < 1 || (matchup && sidesOf(state, matchup).squads.length === 0)) {
    return { runs: 0, wins: 0, winRate: 0, healthLost: 0, squadsLost: 0 };
  }
  const root = deriveSeed(seed, "forecast");
  const results: EncounterResult[] = [];
  for (let run = 0; run < runs; run++) {
    yield;
    results.push(rehearse(state, matchup, deriveSeed(root, run)));
  }
  const wins = results.filter(({ won }) => won).length;
  const wounds = results.map(({ squads }) => sumBy(squads, ({ healthLost }) => healthLost));
  return {
    runs,
    wins,
    winRate: wins / runs,
    healthLost: wounds.sort((first, second) => first - second)[runs >> 1] ?? 0,
    squadsLost: sumBy(results, ({ squads }) => squads.filter(({ lost }) => lost).length) / runs,
  };
}

/** How auto-resolve would fare, on seeds other than the real one. Changes nothing, and foretells no real draw. */
export function forecast(state: CampaignState, options?: ForecastOptions): Forecast {
  const work = forecastInRuns(state, options);
  for (;;) {
    const { value } = work.next();
    if (value) return value;
  }
}
