import type { Problem, Severity } from "../../core/problem.ts";

/** Gives a maker of problems in one file. */
export function problemsIn(file: string) {
  return (severity: Severity, path: Problem["path"], message: string): Problem => ({
    severity,
    file,
    path,
    message,
  });
}
