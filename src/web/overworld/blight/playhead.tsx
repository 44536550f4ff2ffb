import pause from "virtual:icon/pause-button";
import play from "virtual:icon/play-button";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/button.tsx";

/** How long a time-lapse stays on one turn. */
export const TURN_MS = 400;

/** Runs through `length` turns. While more are `coming`, it waits for them at the end. */
export function usePlayhead(length: number, { coming = false, start = 0, autoplay = false }) {
  const [wanted, setWanted] = useState(start);
  const [running, setRunning] = useState(autoplay);
  const end = length - 1;
  const at = Math.min(wanted, end);

  useEffect(() => {
    if (running && at >= end && !coming) setRunning(false);
    if (!running || at >= end) return undefined;
    const next = setTimeout(() => setWanted(at + 1), TURN_MS);
    return () => clearTimeout(next);
  }, [running, at, end, coming]);

  return {
    ...{ at, length, running },
    toggle() {
      if (!running && at >= end) setWanted(0);
      setRunning(!running);
    },
    seek(turn: number) {
      setWanted(turn);
      setRunning(false);
    },
  };
}

type Playhead = ReturnType<typeof usePlayhead>;

export function RunButton({ playhead: { running, toggle } }: { playhead: Playhead }) {
  const look = running ? { icon: pause, label: "Pause" } : { icon: play, label: "Run" };
  return <Button class="small" {...look} onPress={toggle} />;
}

/** `says` is what a screen reader gives for the turn on show. */
export function Scrubber({ playhead: { at, length, seek }, says }: { playhead: Playhead; says?: string }) {
  return (
    <input
      type="range"
      aria-label="Turn"
      aria-valuetext={says}
      min={1}
      max={Math.max(1, length)}
      value={at + 1}
      onInput={(event) => seek(event.currentTarget.valueAsNumber - 1)}
    />
  );
}
