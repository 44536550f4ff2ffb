/**
 * Bots play seeded runs of a job, and the lab turns what happened into figures. It runs in Node and in a
 * browser, and gives the same figures as `encroach simulate`.
 *
 * ```ts
 * const { winRate, interval } = simulate({ kind: "puzzle", content: pack, level, bot: "greedy", seed: 1 }, 200);
 * ```
 */

export { parseReplay, type Replay } from "../history/replay.ts";
export type { AuditJob } from "./audit/job.ts";
export { type AuditReport, type AuditResult, audit } from "./audit/report.ts";
export { type Difference, mergePairs, type PairTally, winRateDifference } from "./comparison.ts";
export { findSpikes, type Spike } from "./curve.ts";
export {
  type BattleFigures,
  type CampaignFigures,
  type Figures,
  type GameFigures,
  type PurgeFigures,
  type PuzzleFigures,
  type SpawnFigures,
  summarise,
  type Timeline,
} from "./figures.ts";
export type { BattleJob, CampaignJob, Job, PurgeJob, PuzzleJob, Runs, SpawnsJob } from "./job.ts";
export { generateLevel, type LevelType } from "./levels/generate-level.ts";
export { type Tuning, tuneLevel } from "./levels/tune-level.ts";
export { type AnyGame, compareGames, type MeasurableRules, simulateGame } from "./players/any-game.ts";
export { fitSkill, type SkillFit } from "./players/fit-skill.ts";
export { runJob, runPair, simulate } from "./run-job.ts";
export { type Interval, wilson } from "./statistics.ts";
export { mergeTallies, type Tally } from "./tally.ts";
