import "./briefed-terms.css";
import star from "virtual:icon/round-star";
import type { BattleContent } from "../../../battle/content.ts";
import type { Goal } from "../../../battle/files/objectives.ts";
import { objectiveFor } from "../../../battle/objectives/choose.ts";
import { type Briefing, briefedGoal } from "../../../campaign/briefing.ts";
import { PALETTE } from "../../../core/palette.ts";
import { counted } from "../../../core/words.ts";
import { Icon } from "../../kit/icon.tsx";
import { describeReward } from "../words/objectives.ts";
import { OBJECTIVE_ICONS } from "./icons.ts";

function describeDepth(depth = 0): string {
  return depth >= 0.6 ? ", deep in creep" : depth >= 0.25 ? ", in creep" : "";
}

/** How a battle is won, and its optional goal, before it is engaged. */
export function BriefedTerms({ battle, briefing }: { battle: BattleContent; briefing: Briefing }) {
  const objective = briefing.kind === "battle" && objectiveFor(battle, briefing);
  const goal = briefedGoal(battle, briefing);
  if (!objective && !goal) return null;
  return (
    <div class="briefed-terms" data-landmark="terms">
      {objective && (
        <>
          <Icon outline={OBJECTIVE_ICONS[objective.id]} size={22} colour={PALETTE.cyan} />
          <p>
            <b>{objective.name}.</b> {briefing.defence ? "Guard the keep." : objective.description}{" "}
            {objective.nests > 0 && (
              <span class="muted">{`${counted(objective.nests, "nest")}${describeDepth(briefing.blightDepth)}.`}</span>
            )}
          </p>
        </>
      )}
      {goal && (
        <>
          <Icon outline={star} size={16} colour={PALETTE.gold} />
          <p>
            <span class="unseen">Optional: </span>
            {goal.name}: <span class="gold">{describeReward(goal)}</span>
          </p>
        </>
      )}
    </div>
  );
}

/** What came of the optional goal. */
export function GoalVerdict({ goal, paid }: { goal: Goal | undefined; paid: boolean }) {
  if (!goal) return null;
  return (
    <p class={`row ${paid ? "good" : "muted"}`}>
      <Icon outline={star} size={16} />
      {`${goal.name}: ${paid ? `reached, for ${describeReward(goal)}` : "missed"}.`}
    </p>
  );
}
