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

/** The indexes at which a name appears for the second time or later. */
export function repeats(names: readonly string[]): number[] {
  return names.flatMap((name, index) => (names.indexOf(name) < index ? [index] : []));
}
