import pause from "virtual:icon/pause-button";
import play from "virtual:icon/play-button";
import { useEffect, useState } from "preact/hooks";
import { turnOf } from "../../../overworld/world.ts";
import { Button } from "../../kit/button.tsx";
import { WorldView } from "../../overworld/world-view.tsx";
import { Tracks } from "./tracks.tsx";
import type { TimeLapse } from "./use-time-lapse.ts";

const TURN_MS = 300;

function endingOf({ shots, filming, fault }: TimeLapse): string {
  const world = shots.at(-1)?.world;
  if (fault) return `The campaign broke off: ${fault}`;
  if (filming || !world) return "Playing…";
  if (!world.outcome) return `Still undecided on turn ${turnOf(world)}.`;
  return `${world.outcome.won ? "Won" : "Lost"} on turn ${turnOf(world)}: ${world.outcome.reason}.`;
}

/** The map at one turn of a time-lapse, and the means to move through it. */
export function Reel({ timeLapse, halted }: { timeLapse: TimeLapse; halted: string | undefined }) {
  const { shots, filming } = timeLapse;
  const [wanted, setWanted] = useState(0);
  const [running, setRunning] = useState(false);
  const end = shots.length - 1;
  const at = Math.min(wanted, end);
  const shot = shots[at];

  useEffect(() => {
    if (running && at >= end && !filming) setRunning(false);
    if (!running || at >= end) return undefined;
    const next = setTimeout(() => setWanted(at + 1), TURN_MS);
    return () => clearTimeout(next);
  }, [running, at, end, filming]);

  function toggle() {
    if (!running && at >= end) setWanted(0);
    setRunning(!running);
  }

  return (
    <>
      <div class="panel world-map">
        {shot && <WorldView state={shot} />}
        <p class={halted ? "world-ending bad" : "world-ending"}>{halted ?? endingOf(timeLapse)}</p>
      </div>
      <section class="panel world-tracks" aria-label="Time-lapse" aria-busy={filming}>
        <div class="row">
          <Button
            class="small"
            icon={running ? pause : play}
            label={running ? "Pause" : "Run"}
            onPress={toggle}
          />
          <h2>Turn {shot ? turnOf(shot.world) : 1}</h2>
        </div>
        <input
          type="range"
          aria-label="Turn"
          min={1}
          max={Math.max(1, shots.length)}
          value={at + 1}
          onInput={(event) => {
            setWanted(event.currentTarget.valueAsNumber - 1);
            setRunning(false);
          }}
        />
        {shot && <Tracks shots={shots} shot={shot} />}
      </section>
    </>
  );
}
