import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Figures, summarise } from "../../../lab/figures.ts";
import type { Job } from "../../../lab/job.ts";
import type { Measured, MeasureOrder } from "./measure-worker.ts";

/**
 * Plays `runs` runs of each job in a Web Worker, and gives their figures as they grow. A job that changes is
 * cancelled and begun again; the others keep their figures. Keep `jobs` in `useMemo`.
 */
export function useFigures<Given extends Job>(
  jobs: readonly Given[],
  runs: number,
  paused = false,
): readonly (Figures[Given["kind"]] | undefined)[] {
  const worker = useRef<Worker | undefined>(undefined);
  const orders = useRef(0);
  const [known, setKnown] = useState<ReadonlyMap<string, Figures[Given["kind"]]>>(new Map());
  const keys = useMemo(() => jobs.map((job) => JSON.stringify([job, runs])), [jobs, runs]);
  const everyKey = useMemo(() => keys.join(), [keys]);
  useEffect(() => () => worker.current?.terminate(), []);

  useEffect(() => {
    const id = ++orders.current;
    const figures = new Map([...known].filter(([key]) => keys.includes(key)));
    const due = jobs
      .map((job, index) => ({ job, key: keys[index] ?? "" }))
      .filter(({ key }) => !paused && figures.get(key)?.runs !== runs);
    if (due.length > 0)
      worker.current ??= new Worker(new URL("./measure-worker.ts", import.meta.url), { type: "module" });
    if (!worker.current) return;
    worker.current.onmessage = ({ data }: MessageEvent<Measured>) => {
      const measured = due[data.job];
      if (data.id !== id || !measured) return;
      figures.set(measured.key, summarise<Given["kind"]>(measured.job.kind, data.tally));
      setKnown(new Map(figures));
    };
    worker.current.postMessage({ id, jobs: due.map(({ job }) => job), runs } satisfies MeasureOrder);
  }, [everyKey, paused]);

  return useMemo(() => keys.map((key) => known.get(key)), [keys, known]);
}
