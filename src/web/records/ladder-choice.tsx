import { ladderDifficulty } from "../../campaign/ladder.ts";
import { useApp } from "../app/context.ts";
import { Choice } from "../kit/choice.tsx";

interface LadderChoiceProps {
  difficulty: string;
  step: number;
  onChange: (step: number) => void;
}

/** The open steps, offered under the difficulty that the ladder stands on. */
export function LadderChoice({ difficulty, step, onChange }: LadderChoiceProps) {
  const app = useApp();
  const { pack } = app.content.value;
  const { steps } = pack.ladder;
  if (steps.length === 0 || difficulty !== ladderDifficulty(pack)) return null;
  const open = steps.slice(0, app.records.book(pack).ladder);
  if (open.length === 0)
    return <p class="muted">Free an island on {difficulty} to open the ladder above it.</p>;
  const top = steps[step - 1];
  return (
    <>
      <Choice
        label="Ladder"
        options={[["0", "None"], ...open.map((_, index) => [`${index + 1}`, `${index + 1}`] as const)]}
        value={`${step}`}
        onChange={(chosen) => onChange(Number(chosen))}
      />
      <p class="muted">
        {top ? (
          <>
            <b class="gold">{top.name}.</b> {top.description} {step > 1 && "All the steps below it hold too."}
          </>
        ) : (
          "Each step adds a hardship, and raises the score."
        )}
      </p>
    </>
  );
}
