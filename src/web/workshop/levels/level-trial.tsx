import play from "virtual:icon/play-button";
import { levelNameOf } from "../../../content/paths.ts";
import type { PuzzleFigures } from "../../../lab/figures.ts";
import type { PuzzleJob } from "../../../lab/job.ts";
import { formatCount } from "../../../lab/report/format.ts";
import { useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import { playableLevel } from "../draft/check.ts";
import type { Draft } from "../draft/draft.ts";
import { Sampling } from "../measure/sampling.tsx";
import { WatchButtons } from "../measure/watch-buttons.tsx";
import { Fact, WinRate } from "../measure/win-rate.tsx";
import type { TaskStatus } from "../worker-task.tsx";
import { Tuner } from "./tuner.tsx";

const UNPLAYABLE = "Mend the errors in this level, or in the kinds of spreader, to play it.";

interface LevelTrialProps {
  draft: Draft;
  file: string;
  job: PuzzleJob | undefined;
  figures: PuzzleFigures | undefined;
  task: TaskStatus;
}

/** How a level plays, and the ways to try it. */
export function LevelTrial({ draft, file, job, figures, task }: LevelTrialProps) {
  const app = useApp();
  const scenario = { kind: "puzzle", level: levelNameOf(file) } as const;
  const refusal = job || draft.checking ? undefined : UNPLAYABLE;
  function start() {
    const checked = draft.checkNow();
    if (!playableLevel(checked, file)) return app.refuse(UNPLAYABLE);
    app.play(scenario, { origin: "workshop", content: { pack: checked.pack, files: draft.files.value } });
  }
  return (
    <div class="panel crowned stack">
      <WinRate draft={draft} figures={figures} task={task} refusal={refusal}>
        <Fact name="Moves to spare in a win">{formatCount(figures?.movesToSpare ?? null)}</Fact>
      </WinRate>
      <Sampling draft={draft} />
      <Tuner draft={draft} file={file} refusal={refusal} />
      <WatchButtons draft={draft} job={job} scenario={scenario} figures={figures} />
      <Button class="primary" icon={play} onPress={start} refusal={refusal}>
        Play this level
      </Button>
    </div>
  );
}
