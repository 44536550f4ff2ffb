import type { CampaignContent } from "../../campaign/content.ts";
import type { Pack } from "../../content/pack.ts";
import { clamp } from "../../core/numbers.ts";
import { campaignContentOf } from "../job.ts";
import type { Arena } from "./kind.ts";
import { type Entry, entriesOf, isMeasuredIn } from "./kinds.ts";

/** Plain data, which can be posted to a worker. */
export interface AuditJob {
  readonly content: CampaignContent;
  /** The name of the one kind to report. */
  readonly only?: string | undefined;
  /** The one arena to play in. Left out: both. */
  readonly arena?: Arena | undefined;
  /** Of the campaigns. Left out, it is the pack's default. */
  readonly difficulty?: string | undefined;
  readonly seed: number;
}

/** A run is one pair of campaigns, often a plain one, and this many pairs of battles. */
export const BATTLE_PAIRS_A_RUN = 25;

export function auditJob(pack: Pack, options: Omit<AuditJob, "content">): AuditJob {
  return { content: campaignContentOf(pack), ...options };
}

export function auditedEntries({ content, only, arena }: AuditJob): Entry[] {
  return entriesOf(content).filter(
    ({ kind }) =>
      !kind.followingOf && kind.name === (only ?? kind.name) && (!arena || isMeasuredIn(kind, arena)),
  );
}

/** More items need more runs. The upper limit keeps the largest pack within ten minutes on two cores. */
export function defaultRuns(content: CampaignContent): number {
  return clamp(10 * entriesOf(content).length, 300, 600);
}
