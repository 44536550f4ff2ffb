import { expose } from "comlink";
import { calibrate, encountersOf } from "../../../lab/audit/encounters.ts";
import type { AuditJob } from "../../../lab/audit/job.ts";
import { playAudit } from "../../../lab/audit/play.ts";
import { summariseAudit } from "../../../lab/audit/report.ts";

const api = {
  calibrateAll: (job: AuditJob) => encountersOf(job).map((encounter) => calibrate(job, encounter)),
  playAudit,
  summariseAudit,
};

export type AuditApi = typeof api;

expose(api);
