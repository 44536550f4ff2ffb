import { useEffect } from "preact/hooks";
import type { Forecast } from "../../../bots/campaign/forecast.ts";
import type { CampaignState, Matchup } from "../../../campaign/state.ts";
import { PALETTE } from "../../../core/palette.ts";
import { percent } from "../../../core/words.ts";
import { Bar } from "../../kit/meters.tsx";
import { useMapContext } from "../controls/context.ts";
import { describeForecast } from "../words.ts";
import { forecastKey } from "./forecaster.ts";

const SAFE = 0.8;
const RISKY = 0.5;

function describeAnswer(answer: Forecast | "failed" | undefined): string {
  if (answer === undefined) return "Weighing the odds…";
  return answer === "failed" ? "The odds could not be worked out." : describeForecast(answer);
}

/** How auto-resolve would fare in a matchup, or in the encounter that is open. `state` can be a preview. */
export function Odds({ matchup, state: previewed }: { matchup: Matchup; state?: CampaignState }) {
  const { state: shown, forecaster } = useMapContext();
  const state = previewed ?? shown;
  const key = forecastKey(state, matchup);
  useEffect(() => forecaster.ask(state, matchup), [key]);
  const answer = forecaster.answers.value.get(key);
  const rate = typeof answer === "object" ? answer.winRate : undefined;
  const verdict = (wins: number) =>
    wins >= SAFE ? PALETTE.good : wins >= RISKY ? PALETTE.gold : PALETTE.bad;
  const colour = rate === undefined ? PALETTE.muted : verdict(rate);
  return (
    <div class="well map-odds" data-landmark="forecast" aria-live="polite" aria-atomic="true">
      <div class="row between">
        <b>Auto-resolve wins</b>
        <strong style={{ color: colour }}>{rate === undefined ? "…" : percent(rate)}</strong>
      </div>
      <Bar value={rate ?? 0} max={1} colour={colour} />
      <p class="muted">{describeAnswer(answer)}</p>
    </div>
  );
}
