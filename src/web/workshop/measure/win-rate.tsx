import "./measure.css";
import type { ComponentChildren } from "preact";
import { capitalised } from "../../../core/words.ts";
import type { GameFigures } from "../../../lab/figures.ts";
import { formatInterval, formatPercent } from "../../../lab/report/format.ts";
import type { Draft } from "../draft/draft.ts";
import { TaskFailure, type TaskStatus } from "../worker-task.tsx";
import { samplingOf } from "./sampling.tsx";

export function Fact({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div class="row between">
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

interface WinRateProps {
  draft: Draft;
  figures: GameFigures | undefined;
  task: TaskStatus;
  /** Why nothing is being measured, if nothing is. */
  refusal?: string;
  /** Facts of this kind of game. */
  children: ComponentChildren;
}

export function WinRate({ draft, figures, task, refusal, children }: WinRateProps) {
  const { runs } = samplingOf(draft);
  const [low, high] = figures?.interval ?? [0, 0];
  const played = figures?.runs === runs ? `${runs} runs` : `${figures?.runs} of ${runs} runs`;
  const progress = figures && `${formatInterval(figures.interval)} (95% interval), ${played}`;
  return (
    <section class="stack workshop-rate" aria-label="Win rate" aria-busy={draft.checking || task.busy.value}>
      <div class="row between">
        <h2 class="heading grow">The bot wins</h2>
        <strong>{figures ? formatPercent(figures.winRate) : "–"}</strong>
      </div>
      <div class="bar workshop-gauge" aria-hidden="true">
        <i style={{ width: `${(figures?.winRate ?? 0) * 100}%` }} />
        {figures && <b style={{ left: `${low * 100}%`, width: `${(high - low) * 100}%` }} />}
      </div>
      <p class={refusal ? "bad" : "muted"}>
        {refusal ?? progress ?? (task.failure.value ? "Not measured." : "Playing…")}
      </p>
      <TaskFailure task={task} />
      <dl class="well workshop-facts">
        {children}
        {figures?.losses.map(({ reason, share }) => (
          <Fact key={reason} name={`Lost: ${capitalised(reason)}`}>
            {formatPercent(share)}
          </Fact>
        ))}
      </dl>
    </section>
  );
}
