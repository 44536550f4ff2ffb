import { unitsOf } from "../../battle/blueprints.ts";
import { isStanding } from "../../battle/fighter.ts";
import { goalProgress } from "../../battle/goals.ts";
import { objectiveRule } from "../../battle/objectives/registry.ts";
import { hasBanner } from "../../battle/state.ts";
import type { Outcome } from "../../core/rules.ts";
import { SquadPortrait } from "../figures/portrait.tsx";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import type { BattleSession } from "../play/session.ts";
import { GoalVerdict } from "./objectives/briefed-terms.tsx";
import { Stats } from "./panels/tile-details.tsx";
import { SiegeScore } from "./siege/siege-score.tsx";
import { describeOutcome, PROGRESS_NAMES } from "./words/objectives.ts";

export function ResultDialog({ session, outcome }: { session: BattleSession; outcome: Outcome }) {
  const state = session.controller.state.value;
  const { setup, round, banner, squads } = state;
  const { done, of, unit } = objectiveRule(setup).progress(state);
  const goal = goalProgress(state);
  const figures = [
    { name: PROGRESS_NAMES[unit], text: `${unit === "health" ? of - done : done}/${of}` },
    { name: "Rounds", text: `${round}` },
    ...(hasBanner(state)
      ? [{ name: banner.profile.name, text: `${banner.health}/${banner.profile.maxHealth}` }]
      : []),
  ];
  return (
    <Dialog title={outcome.won ? "Victory" : "Defeat"}>
      <p class="battle-verdict">{describeOutcome(outcome.reason)}</p>
      {setup.wavesToWin !== undefined && <SiegeScore session={session} />}
      <Stats stats={figures} />
      <GoalVerdict goal={goal?.goal} paid={goal?.reached ?? false} />
      <ul class="battle-roll row">
        {squads.map((squad) => (
          <li key={squad.id} class={`card stack ${isStanding(squad) ? "" : "battle-spent"}`}>
            <SquadPortrait role={squad.profile.role} units={unitsOf(setup, squad)} size={60} />
            <b class="one-line">{squad.profile.name}</b>
            <span class="muted">{`Level ${squad.profile.rank}${isStanding(squad) ? "" : ", down"}`}</span>
          </li>
        ))}
      </ul>
      <Button class="primary" onPress={session.restart}>
        Play again
      </Button>
      <div class="row">
        <Button class="grow" onPress={session.downloadReplay}>
          Save replay
        </Button>
        <Button class="grow" onPress={session.leave}>
          Leave
        </Button>
      </div>
    </Dialog>
  );
}
