import { useEffect, useMemo, useRef } from "preact/hooks";
import { levelNameOf } from "../../../content/paths.ts";
import { counted } from "../../../core/words.ts";
import { findSpikes, spikeYardstick } from "../../../lab/curve.ts";
import type { PuzzleFigures } from "../../../lab/figures.ts";
import { formatPercent } from "../../../lab/report/format.ts";
import { Button } from "../../kit/button.tsx";
import { useSize } from "../../kit/use-size.ts";
import type { Draft } from "../draft/draft.ts";
import { TaskFailure, type TaskStatus } from "../worker-task.tsx";
import { TargetsEditor, targetOfLevel } from "./targets.tsx";

interface CurveProps {
  draft: Draft;
  /** In playing order, the levels whose runs are all played. */
  measured: readonly (PuzzleFigures & { readonly file: string })[];
  playable: number;
  task: TaskStatus;
}

export function Curve({ draft, measured, playable, task }: CurveProps) {
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  const points = useMemo(() => {
    const aimed = measured.map((level) => ({ ...level, target: targetOfLevel(draft, level.file) }));
    const spikes = findSpikes(aimed);
    return aimed.map((level, place) => ({
      ...level,
      name: levelNameOf(level.file),
      spike: spikes.find(({ index }) => index === place),
    }));
  }, [measured, draft.checked.value]);
  const spikes = points.flatMap(({ spike, ...level }) => (spike ? { ...level, ...spike } : []));
  const edit = (level: string) => draft.select({ level, view: "board" });
  const done = measured.length === playable;

  useEffect(() => {
    if (width === 0) return;
    void import("../../../lab/charts/win-rate-chart.ts").then(({ winRateChart }) => {
      const chart = winRateChart(points, { document, width });
      // The figure around it has the words, and the list of levels the rates.
      chart.setAttribute("aria-hidden", "true");
      frame.current?.replaceChildren(chart);
    });
  }, [JSON.stringify(points.map(({ name, wins, runs, target }) => [name, wins, runs, target])), width]);

  return (
    <section class="panel stack workshop-scroll" aria-label="Difficulty curve" aria-busy={!done}>
      <h2>Difficulty curve</h2>
      <p class="muted">
        How often the greedy bot wins each level, with 95% intervals. Measured {measured.length} of{" "}
        {counted(playable, "level")}.
      </p>
      <TaskFailure task={task} />
      <div ref={frame} role="img" aria-label={`Win rates of ${counted(measured.length, "level")}`} />
      <h3 class="heading">Spikes</h3>
      {spikes.length === 0 && (
        <p class="muted">
          {done ? "No level is surely off its target, or far from those around it." : "None so far."}
        </p>
      )}
      <ul class="stack">
        {spikes.map(({ file, name, winRate, ...spike }) => (
          <li key={file} class="card row wrap">
            <span class="grow">
              <b>{name}</b> is won <b class="bad">{formatPercent(winRate)}</b> of the time,{" "}
              {spikeYardstick(spike)}.
            </span>
            <Button class="small" label={`Edit ${name}`} onPress={() => edit(file)}>
              Edit
            </Button>
          </li>
        ))}
      </ul>
      <h3 class="heading">Targets</h3>
      <TargetsEditor draft={draft} />
    </section>
  );
}
