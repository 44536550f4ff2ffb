import { unitOf } from "../../../army/squad.ts";
import { isReady } from "../../../battle/combat/orders.ts";
import { type Fighter, isStanding } from "../../../battle/fighter.ts";
import type { BattleState } from "../../../battle/state.ts";
import { figureOf } from "../../../battle/traits/figures.ts";
import { SquadPortrait } from "../../figures/portrait.tsx";
import type { BattleInput } from "../orders/battle-input.ts";
import { ROLE_NAMES } from "../words/fighters.ts";
import { ComingLoss, Health } from "./health.tsx";
import { inspecting } from "./inspecting.ts";

function statusOf(state: BattleState, squad: Fighter): string {
  if (!isStanding(squad)) return "Down";
  if (state.inCamp || state.outcome) return "Resting";
  if (!isReady(state, squad)) return "Done";
  return squad.moved ? "Can attack" : "Ready";
}

export function SquadCard({ input, squad }: { input: BattleInput; squad: Fighter }) {
  const state = input.controller.state.value;
  const { name, role, rank } = squad.profile;
  const spent = state.outcome ? !isStanding(squad) : !isReady(state, squad);
  const { army, squads } = state.setup;
  const units = squads[squad.id - 1]?.units.map((id) => unitOf(army, id));
  const acted = input.acted.value.filter(({ id }) => id === squad.id).map(({ trait }) => trait);
  const selected = input.squad.value === squad;
  return (
    <button
      type="button"
      class={`battle-squad panel ${selected ? "selected" : ""} ${spent ? "battle-spent" : ""}`}
      aria-pressed={selected}
      onClick={() => input.select(squad)}
      {...(isStanding(squad) && inspecting(input, squad))}
    >
      <span class="battle-portrait">
        <SquadPortrait role={role} units={units} size={60} />
        <span class="badge battle-level">
          <span class="unseen">Level </span>
          {rank}
        </span>
      </span>
      <span class="battle-name one-line">{name}</span>
      <span class="battle-role muted">
        {ROLE_NAMES[role]}, {figureOf(state, squad, "damage")} damage
      </span>
      <Health fighter={squad} />
      <span class="battle-status row between">
        <span>{statusOf(state, squad)}</span>
        <ComingLoss input={input} fighter={squad} />
      </span>
      <span class="battle-traits">
        {squad.profile.traits.map(({ id, name: trait, description }, index) => (
          <span key={index} class={id !== undefined && acted.includes(id) ? "acting" : undefined}>
            <b>{trait}</b> <span class="muted">{description}</span>
          </span>
        ))}
      </span>
      {acted.length > 0 && <i key={acted.length} class="battle-squad-flash" />}
    </button>
  );
}
