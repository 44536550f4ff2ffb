import { useMemo } from "preact/hooks";
import { counted } from "../../core/words.ts";
import type { Stop } from "../../history/trail-stops.ts";
import { goalsOf } from "../../puzzle/queries.ts";
import { puzzleRules } from "../../puzzle/rules.ts";
import { puzzleSetup } from "../../puzzle/setup.ts";
import type { Content } from "../app/context.ts";
import { Button } from "../kit/button.tsx";
import { useLook } from "../puzzle/art/look.ts";
import { BoardView } from "../puzzle/board/board-view.tsx";
import { NO_MARKS } from "../puzzle/board/marks.ts";
import { Scene } from "../puzzle/board/scene.ts";
import { GoalLine } from "../puzzle/panels/goals.tsx";
import { Stars } from "../puzzle/stars.tsx";
import { formatScore } from "../puzzle/words.ts";

interface LevelCardProps extends Stop {
  content: Content;
  onPlay: () => void;
}

export function LevelCard({ level, content, win, refusal, onPlay }: LevelCardProps) {
  const [sample, scene] = useMemo(() => {
    const opening = puzzleRules.start(puzzleSetup(level, content.pack.spreaders), level.number);
    return [opening, new Scene(opening)] as const;
  }, [level]);
  const look = useLook(sample.setup, content.files);
  return (
    <section class="trail-card panel crowned stack">
      <p class="heading">
        Level {level.number}, {counted(level.maxMoves, "move")}
      </p>
      <h2 class="one-line">{level.title}</h2>
      <div class="trail-sample">
        <BoardView scene={scene} look={look} marks={NO_MARKS} />
      </div>
      {goalsOf(sample).map((goal) => (
        <GoalLine key={goal.kind} goal={goal} setup={sample.setup} look={look} size={44} />
      ))}
      {level.description && <p class="trail-description muted">{level.description}</p>}
      {win && (
        <div class="well row between">
          <Stars count={win.stars} size={24} />
          <b>Best {formatScore(win.score)}</b>
        </div>
      )}
      <Button class="primary" refusal={refusal} onPress={onPlay}>
        {refusal ? "Locked" : "Play"}
      </Button>
    </section>
  );
}
