import { useEffect, useState } from "preact/hooks";
import { campaignSetup } from "../../../campaign/setup.ts";
import type { Pack } from "../../../content/pack.ts";
import { createRandom } from "../../../core/random.ts";
import type { World } from "../../../overworld/world.ts";
import type { Frame, TimeLapseOrder } from "./time-lapse-worker.ts";

/** Starting a worker for each key of a word would only slow the typing. */
const PAUSE_MS = 150;
/** Frames come far faster than they need be shown. */
const BATCH_MS = 120;

export type Shot = Frame & { readonly world: World };

export interface TimeLapse {
  /** One a turn. Those of the last order stay until the next has some. */
  readonly shots: readonly Shot[];
  readonly filming: boolean;
  readonly fault?: string;
}

/** Has a bot play a campaign in a Web Worker, which the next change cancels. */
export function useTimeLapse(pack: Pack | undefined, order: Omit<TimeLapseOrder, "content">): TimeLapse {
  const key = JSON.stringify([pack?.hash, order]);
  const [film, setFilm] = useState<{ key?: string; shots: readonly Shot[]; fault?: string }>({ shots: [] });
  useEffect(() => {
    if (!pack) return undefined;
    let worker: Worker | undefined;
    const shots: Shot[] = [];
    let shown = 0;
    const show = () => {
      if (shots.length > shown) setFilm({ key, shots: [...shots] });
      shown = shots.length;
    };
    const batches = setInterval(show, BATCH_MS);
    const pause = setTimeout(() => {
      const unposted = { setup: campaignSetup(pack, order.options).world, random: createRandom(order.seed) };
      worker = new Worker(new URL("./time-lapse-worker.ts", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }: MessageEvent<Frame>) => {
        shots.push({ ...data, world: { ...data.world, ...unposted } });
        if (data.last) worker?.terminate();
      };
      worker.onerror = ({ message }) => {
        clearInterval(batches);
        setFilm({ key, shots, fault: message });
      };
      worker.postMessage({ ...order, content: pack } satisfies TimeLapseOrder);
    }, PAUSE_MS);
    return () => {
      clearTimeout(pause);
      clearInterval(batches);
      worker?.terminate();
    };
  }, [key]);
  const ended = film.key === key && (film.fault !== undefined || film.shots.at(-1)?.last === true);
  return { ...film, filming: pack !== undefined && !ended };
}
