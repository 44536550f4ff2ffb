import { counted } from "../../core/words.ts";
import type { Run } from "../../history/record/format.ts";

export function formatScore(score: number): string {
  return score.toLocaleString("en");
}

export function scoreOfRun({ score, spoiled }: Run): string {
  if (spoiled) return "Debug";
  return score === undefined ? "–" : formatScore(score);
}

export function formatDay(time: string): string {
  return new Date(time).toLocaleDateString([], { dateStyle: "medium" });
}

/** "won in 21 turns, 1,850 points". */
export function describeRun({ outcome, turns, score }: Run): string {
  const points = score === undefined ? "" : `, ${formatScore(score)} points`;
  return `${outcome.won ? "won" : "lost"} in ${counted(turns, "turn")}${points}`;
}
