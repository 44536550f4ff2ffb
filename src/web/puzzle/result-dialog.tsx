import "./result-dialog.css";
import type { ComponentChildren } from "preact";
import { counted } from "../../core/words.ts";
import { goalsOf, puzzleResult, starScores, threeStarMove } from "../../puzzle/queries.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import type { PuzzleSession } from "../play/session.ts";
import { placeOf, WAYS_OUT } from "../play/session.ts";
import { useLook } from "./art/look.ts";
import { GoalLine } from "./panels/goals.tsx";
import { Stars } from "./stars.tsx";
import { formatScore, verdictOf } from "./words.ts";

interface ResultDialogProps {
  session: PuzzleSession;
  onNext?: (() => void) | undefined;
  /** What the result has earned. */
  children?: ComponentChildren;
}

/** Opens once the level's end has been shown. A replay has its own controls, and gets none. */
export function ResultDialog({ session, onNext, children }: ResultDialogProps) {
  const state = session.controller.state.value;
  const { setup, outcome } = state;
  const look = useLook(setup, session.content.files);
  if (!outcome || session.controller.watching) return null;
  const { won, stars, score, movesLeft } = puzzleResult(state);
  const { two, three } = starScores(setup.level);
  const par = threeStarMove(setup.level);
  const next = won ? onNext : undefined;
  return (
    <Dialog title={won ? "Level complete" : verdictOf(outcome)} width={420}>
      <div class="puzzle-result stack">
        {won && <Stars count={stars} size={76} />}
        <b class="puzzle-result-score">{formatScore(score)}</b>
        <p class="muted">{won ? `points, with ${counted(movesLeft, "move")} to spare` : "points"}</p>
        {won && stars < 3 && (
          <p class="muted">
            {stars === 1 && `Two stars at ${formatScore(two)}. `}
            Three at {formatScore(three)}
            {par > 0 && `, or for a win by move ${par}`}.
          </p>
        )}
      </div>
      {!won &&
        goalsOf(state).map((goal) => (
          <div key={goal.kind} class="well">
            <GoalLine goal={goal} setup={setup} look={look} size={48} />
          </div>
        ))}
      {children}
      {next && (
        <Button class="primary" onPress={next}>
          Next level
        </Button>
      )}
      <div class="row wrap puzzle-result-ways">
        <Button class={won ? "" : "primary"} onPress={session.restart}>
          {won ? "Play again" : "Try again"}
        </Button>
        <Button class={won && !next ? "primary" : ""} onPress={session.leave}>
          {WAYS_OUT[placeOf(session.origin)]}
        </Button>
      </div>
    </Dialog>
  );
}
