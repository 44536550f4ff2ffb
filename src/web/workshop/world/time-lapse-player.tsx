import { turnOf, type World } from "../../../overworld/world.ts";
import { RunButton, Scrubber, usePlayhead } from "../../overworld/blight/playhead.tsx";
import { WorldView } from "../../overworld/world-view.tsx";
import { TaskFailure, type TaskStatus } from "../worker-task.tsx";
import { Timeline } from "./timeline.tsx";
import type { Turn } from "./use-time-lapse.ts";

function endingOf(world: World): string {
  if (!world.outcome) return `Still undecided on turn ${turnOf(world)}.`;
  return `${world.outcome.won ? "Won" : "Lost"} on turn ${turnOf(world)}: ${world.outcome.reason}.`;
}

interface PlayerProps {
  turns: readonly Turn[];
  task: TaskStatus;
  refusal: string | undefined;
}

/** The map at one turn of a time-lapse, and the means to move through it. */
export function TimeLapsePlayer({ turns, task, refusal }: PlayerProps) {
  const playing = task.busy.value;
  const last = task.failure.value ? undefined : turns.at(-1);
  const ending = playing ? "Playing…" : last ? endingOf(last.world) : "The campaign broke off.";
  const playhead = usePlayhead(turns.length, { coming: playing });
  const shown = turns[playhead.at];

  return (
    <>
      <div class="panel world-map">
        {shown && <WorldView state={shown} />}
        <p class={`well world-ending ${refusal ? "bad" : ""}`}>{refusal ?? ending}</p>
      </div>
      <section class="panel world-timeline" aria-label="Time-lapse" aria-busy={playing}>
        <div class="row">
          <RunButton playhead={playhead} />
          <h2>Turn {shown ? turnOf(shown.world) : 1}</h2>
        </div>
        <Scrubber playhead={playhead} />
        <TaskFailure task={task} />
        {shown && <Timeline turns={turns} shown={shown} />}
      </section>
    </>
  );
}
