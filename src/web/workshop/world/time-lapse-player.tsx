import pause from "virtual:icon/pause-button";
import play from "virtual:icon/play-button";
import { useEffect, useState } from "preact/hooks";
import { turnOf, type World } from "../../../overworld/world.ts";
import { Button } from "../../kit/button.tsx";
import { WorldView } from "../../overworld/world-view.tsx";
import { TaskFailure, type TaskStatus } from "../worker-task.tsx";
import { Timeline } from "./timeline.tsx";
import type { Turn } from "./use-time-lapse.ts";

const TURN_MS = 300;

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
  const [wanted, setWanted] = useState(0);
  const [running, setRunning] = useState(false);
  const end = turns.length - 1;
  const at = Math.min(wanted, end);
  const shown = turns[at];

  useEffect(() => {
    if (running && at >= end && !playing) setRunning(false);
    if (!running || at >= end) return undefined;
    const next = setTimeout(() => setWanted(at + 1), TURN_MS);
    return () => clearTimeout(next);
  }, [running, at, end, playing]);

  const look = running ? { icon: pause, label: "Pause" } : { icon: play, label: "Run" };
  function toggle() {
    if (!running && at >= end) setWanted(0);
    setRunning(!running);
  }

  return (
    <>
      <div class="panel world-map">
        {shown && <WorldView state={shown} />}
        <p class={`well world-ending ${refusal ? "bad" : ""}`}>{refusal ?? ending}</p>
      </div>
      <section class="panel world-timeline" aria-label="Time-lapse" aria-busy={playing}>
        <div class="row">
          <Button class="small" {...look} onPress={toggle} />
          <h2>Turn {shown ? turnOf(shown.world) : 1}</h2>
        </div>
        <input
          type="range"
          aria-label="Turn"
          min={1}
          max={Math.max(1, turns.length)}
          value={at + 1}
          onInput={(event) => {
            setWanted(event.currentTarget.valueAsNumber - 1);
            setRunning(false);
          }}
        />
        <TaskFailure task={task} />
        {shown && <Timeline turns={turns} shown={shown} />}
      </section>
    </>
  );
}
