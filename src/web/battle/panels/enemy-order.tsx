import { mobOf } from "../../../battle/content.ts";
import type { Threat } from "../../../battle/forecast.ts";
import type { BattleState } from "../../../battle/state.ts";
import type { Content } from "../../app/context.ts";
import { MobPortrait } from "../../figures/portrait.tsx";
import type { BattleInput } from "../orders/battle-input.ts";
import { describeThreat } from "../words/fighters.ts";
import { inspecting } from "./inspecting.ts";

interface EnemyProps {
  input: BattleInput;
  content: Content;
}

function Enemy({ input, content, threat: { mob, order } }: EnemyProps & { threat: Threat }) {
  const { threats } = input.preview.value?.forecast ?? input.forecast.value;
  const coming = threats.find((other) => other.mob.id === mob.id);
  const pointed = input.explained.value === mob.tile;
  return (
    <button
      type="button"
      class={`battle-enemy card row ${pointed ? "pointed" : ""}`}
      {...inspecting(input, mob)}
    >
      <span class="battle-portrait">
        <MobPortrait mob={mobOf(content.pack.battle, mob.profile.kind)} size={44} content={content} />
        {order && <span class="badge">{order}</span>}
      </span>
      <span class="battle-deed grow">
        <b class="one-line">{mob.profile.name}</b>
        <span class={`one-line ${coming ? "muted" : "good"}`}>
          {coming ? describeThreat(coming) : "Stopped"}
        </span>
      </span>
      {coming?.victim && (
        <b class={`battle-amount ${coming.deed === "heal" ? "good" : "bad"}`}>{coming.amount}</b>
      )}
    </button>
  );
}

function describeLull({ outcome, marks, inCamp }: BattleState): string {
  if (outcome) return "The battle is over.";
  return marks.length > 0 && !inCamp ? "Take up positions. They come at the marks." : "All is quiet.";
}

export function EnemyOrder({ input, content }: EnemyProps) {
  const state = input.controller.state.value;
  const { setup } = state;
  const { threats } = input.forecast.value;
  const last = Number.MAX_SAFE_INTEGER;
  const faction = setup.content.settings.factions.find(({ id }) => id === setup.faction);
  return (
    <section class="battle-enemies panel crowned stack" aria-label="Enemy order" data-landmark="enemy-order">
      <h2 class="heading">Enemy order</h2>
      {threats.length > 0 ? (
        <ol class="stack">
          {threats
            .toSorted((first, second) => (first.order ?? last) - (second.order ?? last))
            .map((threat) => (
              <li key={threat.mob.id}>
                <Enemy input={input} content={content} threat={threat} />
              </li>
            ))}
        </ol>
      ) : (
        <>
          <b class="battle-lull">{describeLull(state)}</b>
          {faction?.description && <p class="muted">{faction.description}</p>}
        </>
      )}
    </section>
  );
}
