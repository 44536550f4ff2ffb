import { signal } from "@preact/signals";
import type { Pack } from "../../../content/pack.ts";
import { type AuditJob, auditJob } from "../../../lab/audit/job.ts";
import type { AuditRun } from "../../../lab/audit/play.ts";
import type { AuditReport } from "../../../lab/audit/report.ts";
import { Chunks } from "../../../lab/chunks.ts";
import { useWorkerTask } from "../worker-task.tsx";
import type { AuditApi } from "./audit-worker.ts";

/** The report is made again each time that the runs have grown by this factor. */
const GROWTH = 1.25;
const FEWEST_RUNS_SHOWN = 5;

const startWorker = () => new Worker(new URL("./audit-worker.ts", import.meta.url), { type: "module" });

/** It outlives the tab, so that minutes of work are still there after an edit elsewhere. */
const latest = signal<{ report: AuditReport; packHash: string } | undefined>(undefined);
const progress = signal({ done: 0, runs: 0 });

/** Audits a pack in a Web Worker, and gives the report as it grows. */
export function useAudit() {
  const task = useWorkerTask<AuditApi>(startWorker);
  const start = (pack: Pack, options: Omit<AuditJob, "content">, runs: number) =>
    task.run(async (ask) => {
      const job = auditJob(pack, options);
      progress.value = { done: 0, runs };
      const encounters = await ask((api) => api.calibrateAll(job));
      const chunks = new Chunks({ from: 0, to: runs });
      const played: AuditRun[] = [];
      let due = FEWEST_RUNS_SHOWN;
      for (let chunk = chunks.take(); chunk; chunk = chunks.take()) {
        const [next, started] = [chunk, performance.now()];
        played.push(...(await ask((api) => api.playAudit(job, encounters, next))));
        chunks.took(next, performance.now() - started);
        progress.value = { done: played.length, runs };
        if (played.length < Math.min(due, runs)) continue;
        due = played.length * GROWTH;
        const report = await ask((api) => api.summariseAudit(job, encounters, played));
        latest.value = { report, packHash: pack.hash };
      }
    });
  return { task, start, latest: latest.value, progress };
}
