import { attackOf } from "../../../battle/combat/damage.ts";
import { type Fighter, isStanding } from "../../../battle/fighter.ts";
import type { BattleState } from "../../../battle/state.ts";
import { SquadPortrait } from "../../figures/portrait.tsx";
import type { Command } from "../orders/command.ts";
import { isReady } from "../orders/plan.ts";
import { ROLE_NAMES } from "../words/fighters.ts";
import { ComingLoss, Health } from "./health.tsx";
import { studying } from "./study.ts";

function statusOf(state: BattleState, squad: Fighter): string {
  if (!isStanding(squad)) return "Down";
  if (state.inCamp || state.outcome) return "Resting";
  if (!isReady(state, squad)) return "Done";
  return squad.moved ? "Can attack" : "Ready";
}

export function SquadCard({ command, squad }: { command: Command; squad: Fighter }) {
  const state = command.controller.state.value;
  const { name, role, rank } = squad.profile;
  const spent = state.outcome ? !isStanding(squad) : !isReady(state, squad);
  const selected = command.squad.value === squad;
  return (
    <button
      type="button"
      class={`battle-squad panel ${selected ? "selected" : ""} ${spent ? "battle-spent" : ""}`}
      aria-pressed={selected}
      onClick={() => command.select(squad)}
      {...(isStanding(squad) && studying(command, squad))}
    >
      <span class="battle-portrait">
        <SquadPortrait role={role} size={60} />
        <span class="badge battle-level">
          <span class="unseen">Level </span>
          {rank}
        </span>
      </span>
      <span class="battle-name">{name}</span>
      <span class="battle-role muted">
        {ROLE_NAMES[role]}, {attackOf(state, squad)} damage
      </span>
      <Health fighter={squad} />
      <span class="battle-status row between">
        <span>{statusOf(state, squad)}</span>
        <ComingLoss command={command} fighter={squad} />
      </span>
    </button>
  );
}
