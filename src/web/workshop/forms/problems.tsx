import type { Diagnostic } from "../../../content/diagnostic.ts";
import { PALETTE } from "../../../core/palette.ts";
import { labelOf, WithCode } from "./words.tsx";

const COLOURS = { error: PALETTE.bad, warning: PALETTE.gold, note: PALETTE.line };

interface ProblemsProps {
  problems: readonly Diagnostic[];
  /** Adds the file and line, for a list that is not beside the field. */
  located?: boolean;
  /** Makes the file's name a way to it. */
  onGo?: (problem: Diagnostic) => void;
}

export function Problems({ problems, located, onGo }: ProblemsProps) {
  if (problems.length === 0) return null;
  return (
    <ul class="stack workshop-problems">
      {problems.map((problem, index) => {
        const { severity, file, line, column, message } = problem;
        const position = located && file && <code>{`${file}:${line}:${column}`}</code>;
        return (
          <li key={index} style={{ "--colour": COLOURS[severity] }}>
            <b>{labelOf(severity)}:</b>{" "}
            {position && onGo ? (
              <button type="button" onClick={() => onGo(problem)}>
                {position}
              </button>
            ) : (
              position
            )}{" "}
            <WithCode text={message} />
          </li>
        );
      })}
    </ul>
  );
}
