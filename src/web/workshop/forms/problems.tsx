import type { Diagnostic } from "../../../content/diagnostic.ts";
import { labelOf, WithCode } from "./words.tsx";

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
    <ul class="workshop-problems">
      {problems.map((problem, index) => {
        const { severity, file, line, column, message } = problem;
        const place = located && file && <code>{`${file}:${line}:${column}`}</code>;
        return (
          <li key={index} class={severity}>
            <b>{labelOf(severity)}:</b>{" "}
            {place && onGo ? (
              <button type="button" onClick={() => onGo(problem)}>
                {place}
              </button>
            ) : (
              place
            )}{" "}
            <WithCode text={message} />
          </li>
        );
      })}
    </ul>
  );
}
