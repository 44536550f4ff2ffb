import "./goal-line.css";
import shield from "virtual:icon/checked-shield";
import hourglass from "virtual:icon/hourglass";
import { PALETTE } from "../../../core/palette.ts";
import { counted } from "../../../core/words.ts";
import type { Threats } from "../../../puzzle/forecast.ts";
import type { Goal } from "../../../puzzle/queries.ts";
import type { PuzzleSetup } from "../../../puzzle/setup.ts";
import { Icon } from "../../kit/icon.tsx";
import { CellPicture, TilePicture } from "../art/cell-picture.tsx";
import type { Look } from "../art/look.ts";
import { drawKind, kindLook } from "../art/spreaders.ts";
import { goalText, HELD_BACK } from "../words.ts";

interface GoalProps {
  goal: Goal;
  setup: PuzzleSetup;
  look: Look;
  size: number;
}

function GoalPicture({ goal, setup: { level, obstacles }, look, size }: GoalProps) {
  if (goal.kind === "spreaders") {
    const type = level.layout.flat().find((cell) => cell.kind === "spreader")?.type ?? level.spreaderType;
    return <TilePicture size={size} of={look.key} draw={(pen) => drawKind(pen, kindLook(look, type))} />;
  }
  const cells = {
    score: { kind: "colour", colour: 3 },
    collectibles: { kind: "collectible", type: level.collectibleType },
    obstacles: {
      kind: "obstacle",
      type: obstacles.find(Boolean)?.type ?? level.obstacleType,
      hits: 1,
      fullHits: 1,
    },
  } as const;
  return <CellPicture cell={cells[goal.kind]} look={look} size={size} />;
}

export function GoalLine(props: GoalProps) {
  const { goal, setup } = props;
  const { name, count, how } = goalText(goal, setup.level);
  return (
    <div class={`puzzle-goal row ${goal.kind}`}>
      <GoalPicture {...props} />
      <div class="grow">
        <p class="puzzle-goal-count">
          {name}:{" "}
          <span key={count} class="puzzle-bump">
            {count}
          </span>
        </p>
        <p class={goal.met ? "muted good" : "muted"}>{goal.met ? "Done" : how}</p>
      </div>
    </div>
  );
}

interface GoalsProps {
  goals: readonly Goal[];
  setup: PuzzleSetup;
  look: Look;
  spreaders: number;
  threats: Threats;
  heldBack: boolean;
}

function Forecast({ threats: { most }, heldBack }: Pick<GoalsProps, "threats" | "heldBack">) {
  return (
    <div class={heldBack ? "puzzle-forecast well row held" : "puzzle-forecast well row"}>
      <Icon
        outline={heldBack ? shield : hourglass}
        size={18}
        colour={heldBack || most > 0 ? PALETTE.ready : PALETTE.grace}
      />
      <p>
        {heldBack && <b class="good">{HELD_BACK} </b>}
        Next move: {most > 0 ? <b>takes up to {counted(most, "cell")}</b> : "no spread"}
      </p>
    </div>
  );
}

export function GoalPanel({ goals, setup, look, spreaders, ...forecast }: GoalsProps) {
  // The lines stay when the last spreader goes, so that nothing shifts under the pointer.
  const infested = spreaders > 0 || setup.level.layout.flat().some(({ kind }) => kind === "spreader");
  return (
    <section class="puzzle-goals panel crowned stack" data-landmark="puzzle-goal">
      <h2 class="heading">{goals.length > 1 ? "Goals" : "Goal"}</h2>
      {goals.map((goal) => (
        <GoalLine key={goal.kind} goal={goal} setup={setup} look={look} size={goals.length > 1 ? 48 : 64} />
      ))}
      {infested && !setup.level.spreaderTarget && <b class="puzzle-bystanders">Spreaders: {spreaders}</b>}
      {infested && <Forecast {...forecast} />}
    </section>
  );
}
