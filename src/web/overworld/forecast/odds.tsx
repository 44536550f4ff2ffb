import { useEffect } from "preact/hooks";
import type { Forecast } from "../../../bots/campaign/forecast.ts";
import type { Matchup } from "../../../campaign/state.ts";
import { PALETTE } from "../../../core/palette.ts";
import { percent } from "../../../core/words.ts";
import { Bar } from "../../kit/meters.tsx";
import type { Desk } from "../controls/desk.ts";
import { forecastKey } from "./forecaster.ts";

const SAFE = 0.8;
const RISKY = 0.5;

function describeCost(answer: Forecast | "failed" | undefined): string {
  if (answer === undefined) return "Weighing the odds…";
  if (answer === "failed") return "The odds could not be worked out.";
  if (answer.runs === 0) return "There is no squad to fight with.";
  const wounds = answer.healthLost > 0 ? `Expect to lose ${answer.healthLost} health` : "Expect no wounds";
  return answer.squadsLost > 0 ? `${wounds}; a defeat costs squads.` : `${wounds}.`;
}

/** How auto-resolve would fare in a matchup, or in the encounter that is open. */
export function Odds({ desk: { state, forecaster }, matchup }: { desk: Desk; matchup: Matchup }) {
  const key = forecastKey(state, matchup);
  useEffect(() => forecaster.ask(state, matchup), [key]);
  const answer = forecaster.answers.value.get(key);
  const rate = typeof answer === "object" ? answer.winRate : undefined;
  const colour =
    rate === undefined
      ? PALETTE.muted
      : rate >= SAFE
        ? PALETTE.good
        : rate >= RISKY
          ? PALETTE.gold
          : PALETTE.bad;
  return (
    <div class="well map-odds" data-landmark="forecast" aria-live="polite" aria-atomic="true">
      <div class="row between">
        <b>Auto-resolve wins</b>
        <strong style={{ color: colour }}>{rate === undefined ? "…" : percent(rate)}</strong>
      </div>
      <Bar value={rate ?? 0} max={1} colour={colour} />
      <p class="muted">{describeCost(answer)}</p>
    </div>
  );
}
