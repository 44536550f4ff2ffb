import type { Level } from "../../../puzzle/level.ts";
import { goalsAt, starScores, type Tally, threeStarMove } from "../../../puzzle/queries.ts";
import { Bar } from "../../kit/meters.tsx";
import { Star } from "../stars.tsx";
import { formatScore } from "../words.ts";

const FEW_MOVES = 3;

export function MovesPanel({ level, left }: { level: Level; left: number }) {
  return (
    <section class="puzzle-moves panel row between">
      <div>
        <h2>Moves left</h2>
        <p class="muted">
          {level.maxMoves - left} of {level.maxMoves} used
        </p>
      </div>
      <b key={left} class={left <= FEW_MOVES ? "puzzle-bump bad" : "puzzle-bump"}>
        {left}
      </b>
    </section>
  );
}

export function WashPanel({ tiles }: { tiles: number }) {
  return (
    <section class="puzzle-wash panel row between">
      <div>
        <h2>Quick win</h2>
        <p class="muted">More tiles washed, for the moves left</p>
      </div>
      <b key={tiles} class="puzzle-bump">
        +{tiles}
      </b>
    </section>
  );
}

interface ScoreProps {
  level: Level;
  tally: Tally;
  /** The stars that the level has been won with, once it has. */
  stars: number;
  /** Whether stars are to be had at all. */
  starred: boolean;
}

export function ScorePanel({ level, tally, stars, starred }: ScoreProps) {
  const { score } = tally;
  const { two, three } = starScores(level);
  const par = threeStarMove(level);
  const byScore = goalsAt(level, tally).find(({ kind }) => kind === "score");
  const steps = [
    { name: byScore ? formatScore(level.targetScore) : "Win", reached: byScore?.met },
    { name: formatScore(two), reached: score >= two },
    { name: formatScore(three), reached: score >= three },
  ];
  // The stars stand evenly along the bar, which fills faster between them than before the first.
  const filled =
    score <= level.targetScore
      ? score / (level.targetScore || 1)
      : 1 + (2 * (score - level.targetScore)) / (three - level.targetScore || 1);
  return (
    <section class="puzzle-score panel">
      <h2 class="heading">Score</h2>
      <b key={score} class="puzzle-bump">
        {formatScore(score)}
      </b>
      {starred && (
        <>
          <div class="puzzle-meter">
            <Bar value={filled} max={steps.length} colour="linear-gradient(90deg, #E9A93A, #FFE08A)" />
            {steps.map(({ name, reached }, index) => (
              <div
                key={index}
                class="puzzle-meter-star"
                style={{ left: `${((index + 1) / steps.length) * 100}%` }}
              >
                <Star earned={reached || index < stars} size={34} />
                <span class={reached ? "muted gold" : "muted"}>{name}</span>
              </div>
            ))}
          </div>
          {par > 0 && <p class="puzzle-par muted">Or three stars for a win by move {par}</p>}
        </>
      )}
    </section>
  );
}
