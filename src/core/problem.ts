export type Severity = "error" | "warning" | "note";

/** Something wrong with content. The loader turns `path` into a line and column. */
export interface Problem {
  readonly severity: Severity;
  /** The pack file at fault. A check that is handed a single file leaves it out. */
  readonly file?: string;
  readonly path: readonly (string | number)[];
  /** The cause and, where there is one, the fix. */
  readonly message: string;
}

/** Gives a maker of problems in one file. */
export function problemsIn(file: string) {
  return (severity: Severity, path: Problem["path"], message: string): Problem => ({
    severity,
    file,
    path,
    message,
  });
}
