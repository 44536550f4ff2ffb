import type { Problem, Severity } from "../../core/problem.ts";

/** A problem with one entry of a list, its path starting at that entry. */
export type Finding = [severity: Severity, path: Problem["path"], message: string];
