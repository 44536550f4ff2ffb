import "./objective.css";
import star from "virtual:icon/round-star";
import tower from "virtual:icon/stone-tower";
import { useEffect, useState } from "preact/hooks";
import { type GoalProgress, goalProgress } from "../../../battle/goals.ts";
import { objectiveRule } from "../../../battle/objectives/registry.ts";
import { objectiveOf } from "../../../battle/objectives/rule.ts";
import { roundLimit } from "../../../battle/round.ts";
import { type BattleState, hasBanner } from "../../../battle/state.ts";
import { PALETTE } from "../../../core/palette.ts";
import { counted } from "../../../core/words.ts";
import { Emblem, Icon } from "../../kit/icon.tsx";
import { Bar } from "../../kit/meters.tsx";
import { OBJECTIVE_ICONS } from "../objectives/icons.ts";
import type { BattleInput } from "../orders/battle-input.ts";
import { secondPhaseNote } from "../words/fighters.ts";
import {
  describeObjective,
  describeReward,
  goalStanding,
  PROGRESS_NAMES,
  wagonOutlook,
} from "../words/objectives.ts";
import { ComingLoss, Gauge, Health } from "./health.tsx";

function leaderOf({ mobs, marks, roster }: BattleState) {
  const mob = mobs.find(({ duty }) => duty === "leader");
  const mark = marks.find(({ duty }) => duty === "leader");
  const profile = mob?.profile ?? (mark && roster.mob(mark));
  return profile && { profile, inSecondPhase: mob?.inSecondPhase ?? false };
}

/** A leader's bar empties, and has a notch where its second phase begins. Any other fills. */
function Progress({ state }: { state: BattleState }) {
  const { done, of, unit } = objectiveRule(state.setup).progress(state);
  const leader = leaderOf(state)?.profile;
  return (
    <div class="battle-standard">
      <span class="muted one-line">{leader?.name ?? PROGRESS_NAMES[unit]}</span>
      {unit === "health" ? (
        <div class="battle-health row">
          <div class={`grow battle-leader-bar ${leader?.hasSecondPhase ? "notched" : ""}`}>
            <Bar value={of - done} max={of} colour={PALETTE.foe} />
          </div>
          <b>{`${of - done}/${of}`}</b>
        </div>
      ) : (
        <Gauge value={done} max={of} colour={PALETTE.gold} />
      )}
    </div>
  );
}

function OptionalGoal({ progress, over }: { progress: GoalProgress; over: boolean }) {
  const { goal, reached, missed } = progress;
  const tone = missed ? "missed" : reached && (over || !goal.atMost) ? "reached" : "";
  return (
    <p class={`battle-goal ${tone}`} data-landmark="goal">
      <Icon outline={star} size={16} />
      <b>
        <span class="unseen">Optional: </span>
        {goal.name}
      </b>
      <b class="battle-goal-standing">{goalStanding(progress, over)}</b>
      <span class="battle-goal-reward muted">Pays {describeReward(goal)}</span>
    </p>
  );
}

function describeRounds(state: BattleState): string | undefined {
  const limit = roundLimit(state);
  if (limit === undefined || state.outcome) return undefined;
  return state.round >= limit
    ? "Last round"
    : `${counted(limit - Math.max(0, state.round - 1), "round")} left`;
}

/** On a small screen its sentences fold away, and show before the first order and on a tap. */
export function Objective({ input }: { input: BattleInput }) {
  const state = input.controller.state.value;
  const { setup, round, squads, banner, outcome } = state;
  const { id, name } = objectiveOf(setup);
  const [goal, leader, rounds] = [goalProgress(state), leaderOf(state), describeRounds(state)];
  const phase = leader && secondPhaseNote(setup.content, leader.profile.kind, leader.inSecondPhase);
  const wagon = id === "escort" && round > 0 && !outcome && wagonOutlook(state, input.forecast.value);
  const opening = round === 0 && !input.explained.value && !squads.some(({ moved }) => moved);
  const [asked, setAsked] = useState<boolean>();
  useEffect(() => setAsked((was) => was && false), [state, input.explained.value]);
  const unfolded = asked ?? (opening && setup.objective !== undefined);
  return (
    <section
      class={`battle-objective panel crowned ${unfolded ? "unfolded" : ""}`}
      aria-label="Objective"
      data-landmark="objective"
    >
      <button
        type="button"
        class="battle-unfold"
        aria-label="The objective in full"
        aria-expanded={unfolded}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => setAsked(!unfolded)}
      />
      <div class="battle-aim row">
        <Emblem colour={PALETTE.cyan} size={40} icon={setup.defence ? tower : OBJECTIVE_ICONS[id]} />
        <div class="grow">
          <h2 class="battle-name gold">{name}</h2>
          {rounds && <p class={round >= (roundLimit(state) ?? 0) - 1 ? "bad" : "muted"}>{rounds}</p>}
        </div>
      </div>
      <div class="battle-terms">
        <p>{describeObjective(state)}</p>
        {phase && (
          <p>
            <b class="bad">{phase.name}.</b> {phase.text}
          </p>
        )}
        {wagon && !wagon.rolls && <p class="bad">{wagon.text}.</p>}
        {goal && (
          <p class="battle-goal-terms muted">{`${goal.goal.name}: pays ${describeReward(goal.goal)}.`}</p>
        )}
      </div>
      <Progress state={state} />
      {hasBanner(state) && (
        <div class="battle-standard">
          <span class="muted">{banner.profile.name}</span>
          <ComingLoss input={input} fighter={banner} />
          <Health fighter={banner} />
        </div>
      )}
      {goal && <OptionalGoal progress={goal} over={outcome !== undefined} />}
    </section>
  );
}
