import type { Tile } from "../../../battle/board.ts";
import { type Fighter, isMob } from "../../../battle/fighter.ts";
import { fighterAt } from "../../../battle/state.ts";
import type { BattleInput } from "../orders/battle-input.ts";
import { describeFate, describeThreat, type Note, statsOf, traitsOf } from "../words/fighters.ts";
import { tileNotes } from "../words/tiles.ts";
import { Health } from "./health.tsx";

function notesOn(input: BattleInput, tile: Tile): Note[] {
  const state = input.controller.state.value;
  const fighter = fighterAt(state, tile);
  return [...(fighter ? traitsOf(state, fighter) : []), ...tileNotes(state, input.forecast.value, tile)];
}

export function hasDetails(input: BattleInput, tile: Tile): boolean {
  return fighterAt(input.controller.state.value, tile) !== undefined || notesOn(input, tile).length > 0;
}

export function Stats({ stats }: { stats: readonly Note[] }) {
  return (
    <dl class="battle-stats">
      {stats.map(({ name, text }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

function FighterFacts({ input, fighter }: { input: BattleInput; fighter: Fighter }) {
  const threat = input.forecast.value.threats.find(({ mob }) => mob === fighter);
  const { name, rank } = fighter.profile;
  const fate = describeFate(input.forecast.value, fighter);
  return (
    <>
      <div class="row between">
        <span class="battle-name one-line">{name}</span>
        {rank > 0 && <span class="muted battle-loss">{`${isMob(fighter) ? "Tier" : "Level"} ${rank}`}</span>}
      </div>
      <Health fighter={fighter} />
      <Stats stats={statsOf(input.controller.state.value, fighter)} />
      {threat?.victim && (
        <b
          class={threat.deed === "heal" ? "good" : "bad"}
        >{`${describeThreat(threat)} for ${threat.amount}`}</b>
      )}
      {fate.length > 0 && <b>{`Will ${fate.join(", ")}`}</b>}
    </>
  );
}

/** Who stands on a tile, what they can do, and what the ground does. */
export function TileDetails({ input, tile }: { input: BattleInput; tile: Tile }) {
  const state = input.controller.state.value;
  const fighter = fighterAt(state, tile);
  return (
    <div class="battle-tile-details stack">
      {fighter && <FighterFacts input={input} fighter={fighter} />}
      {notesOn(input, tile).map(({ name, text }, index) => (
        <p key={index} class="muted">
          <b class="gold">{name}.</b> {text}
        </p>
      ))}
    </div>
  );
}
