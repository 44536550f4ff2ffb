import "./replay-bar.css";
import next from "virtual:icon/next-button";
import pause from "virtual:icon/pause-button";
import play from "virtual:icon/play-button";
import previous from "virtual:icon/previous-button";
import { useLayoutEffect, useState } from "preact/hooks";
import { clamp } from "../../core/numbers.ts";
import { Button } from "../kit/button.tsx";
import type { Viewer } from "./watched-session.ts";

const PAUSE_BETWEEN_ACTIONS_MS = 350;

export function ReplayBar({ viewer, onLeave }: { viewer: Viewer; onLeave: () => void }) {
  const { position, length, busy, divergence, outcome, fogLifted } = viewer;
  const [running, setRunning] = useState(true);
  const playing = running && position.value < length;

  useLayoutEffect(() => {
    if (!playing || busy.value) return undefined;
    const timer = setTimeout(() => {
      position.value = Math.min(position.value + 1, length);
    }, PAUSE_BETWEEN_ACTIONS_MS);
    return () => clearTimeout(timer);
  }, [playing, busy.value, position.value]);

  function seek(wanted: number) {
    setRunning(false);
    position.value = clamp(wanted, 0, length);
  }

  function toggle() {
    if (position.value === length) position.value = 0;
    setRunning(!playing);
  }

  const step = (icon: string, label: string, by: number) => (
    <Button class="small" icon={icon} label={label} repeats onPress={() => seek(position.value + by)} />
  );

  return (
    <section class="replay-bar row wrap" aria-label="Replay">
      {divergence && <p class="replay-divergence bad">{divergence.message}</p>}
      {step(previous, "Step back", -1)}
      <Button
        class="small"
        icon={playing ? pause : play}
        label={playing ? "Pause" : "Play"}
        onPress={toggle}
      />
      {step(next, "Step forward", 1)}
      <input
        class="grow"
        type="range"
        aria-label="Position in the replay"
        min={0}
        max={length}
        value={position.value}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <b>
        Action {position.value} of {length}
      </b>
      {outcome && position.value === length && (
        <b class={outcome.won ? "good" : "bad"} role="status">
          {outcome.won ? "Victory" : "Defeat"}: {outcome.reason}
        </b>
      )}
      {fogLifted && (
        <Button
          class="small"
          pressed={fogLifted.value}
          onPress={() => {
            fogLifted.value = !fogLifted.value;
          }}
        >
          Lift the fog
        </Button>
      )}
      <Button class="small" onPress={onLeave}>
        Leave replay
      </Button>
    </section>
  );
}
