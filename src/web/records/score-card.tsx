import "./score-card.css";
import { useEffect, useMemo } from "preact/hooks";
import { featsOf } from "../../campaign/deeds/feats.ts";
import { scoreOf } from "../../campaign/score/score.ts";
import { bestRun } from "../../history/record/book.ts";
import { useApp } from "../app/context.ts";
import type { CampaignSession } from "../play/session.ts";
import { DeedCard } from "./deed-list.tsx";
import { formatScore } from "./words.ts";

/** How a score stands to the record's others. A run that is not in the record can be no new best. */
function comparison(total: number, best: number | undefined, recorded: boolean): string {
  if (best === undefined) return recorded ? "Your first score" : "";
  return recorded && total > best
    ? `A new best, up from ${formatScore(best)}`
    : `Your best is ${formatScore(best)}`;
}

/** A finished campaign's score part by part, and what it earned. */
export function ScoreCard({ session }: { session: CampaignSession }) {
  const app = useApp();
  const { pack } = session.content;
  const state = session.controller.state.value;
  const feats = useMemo(() => featsOf(state, session.chronicle.value), [state]);
  const spoiled = useMemo(session.isSpoiled, [state]);
  const { parts, times, total } = scoreOf(state.setup, feats);
  const book = app.records.book(pack);
  const run = book.runs.find(({ id }) => id === session.runId);
  const counts = run?.score === total;
  const best = bestRun(book.runs.filter((other) => !counts || other !== run))?.score;
  const deeds = pack.deeds.filter(({ id }) =>
    book.deeds.some((done) => done.id === id && done.run === run?.id),
  );
  const { difficulty, hardships } = state.world.setup;
  const step = hardships.length;
  const opened = counts && feats.conquest && feats.ladderStep !== undefined && book.ladder === step + 1;
  const next = pack.ladder.steps[step];
  useEffect(() => {
    if (!counts) return;
    app.announce([`Score: ${total}.`, ...deeds.map(({ name }) => `A deed: ${name}.`)].join(" "));
  }, [counts]);

  if (parts.length === 0 && deeds.length === 0) return null;
  return (
    <section class="panel stack score-card" aria-label="The score">
      <h2 class="heading">Score</h2>
      {spoiled && <p class="muted">A debug action was used, so this campaign earns no score and no deed.</p>}
      {!spoiled && parts.length > 0 && (
        <div class="score-sum">
          <dl>
            {parts.map(({ name, reason, points }) => (
              <div key={name} class="row">
                <dt class="grow">
                  <b>{name}</b> <span class="muted">{reason}</span>
                </dt>
                <dd>{formatScore(points)}</dd>
              </div>
            ))}
            <div class="row">
              <dt class="grow">
                <b>{difficulty.name}</b> {step > 0 && <span class="muted">Step {step} of the ladder</span>}
              </dt>
              <dd>× {times}</dd>
            </div>
          </dl>
          <div class="well score-total">
            <strong class="gold">{formatScore(total)}</strong>
            <p class={counts && total > (best ?? 0) ? "good" : "muted"}>{comparison(total, best, counts)}</p>
            {run && !counts && <p class="muted">This campaign has ended before, and that ending counts.</p>}
            {opened && (
              <p class="gold">{next ? `Step ${step + 1} is open: ${next.name}` : "The ladder is climbed"}</p>
            )}
          </div>
        </div>
      )}
      {deeds.length > 0 && (
        <ul class="score-deeds" aria-label="Deeds done">
          {deeds.map((deed) => (
            <DeedCard key={deed.id} deed={deed} date={run?.endedAt} pack={pack} />
          ))}
        </ul>
      )}
    </section>
  );
}
