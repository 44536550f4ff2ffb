import { isStanding } from "../../battle/fighter.ts";
import type { Outcome } from "../../core/rules.ts";
import { SquadPortrait } from "../figures/portrait.tsx";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import type { BattleSession } from "../play/session.ts";
import { Stats } from "./panels/tile-details.tsx";

export function ResultDialog({ session, outcome }: { session: BattleSession; outcome: Outcome }) {
  const { stages, round, banner, squads } = session.controller.state.value;
  const cleared = stages.filter((stage) => stage === "completed").length;
  const figures = [
    { name: "Waves cleared", text: `${cleared}/${stages.length}` },
    { name: "Rounds", text: `${round}` },
    { name: banner.profile.name, text: `${banner.health}/${banner.profile.maxHealth}` },
  ];
  return (
    <Dialog title={outcome.won ? "Victory" : "Defeat"}>
      <p class="battle-verdict">{outcome.reason}.</p>
      <Stats stats={figures} />
      <ul class="battle-roll row">
        {squads.map((squad) => (
          <li key={squad.id} class={`card stack ${isStanding(squad) ? "" : "battle-spent"}`}>
            <SquadPortrait role={squad.profile.role} size={60} />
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
