import type { Tile } from "../../../battle/board.ts";
import { type Fighter, isMob } from "../../../battle/fighter.ts";
import { type BattleState, fighterAt } from "../../../battle/state.ts";
import type { BattleInput } from "../orders/battle-input.ts";
import { describeThreat, groundNotes, markNote, type Note, statsOf, traitsOf } from "../words/fighters.ts";
import { Health } from "./health.tsx";

function notesOn(state: BattleState, tile: Tile): Note[] {
  const fighter = fighterAt(state, tile);
  const ground = groundNotes(state).filter((note) => note.ground === tile.ground);
  return [...(fighter ? traitsOf(state, fighter) : []), markNote(state, tile) ?? [], ...ground].flat();
}

export function hasDetails(state: BattleState, tile: Tile): boolean {
  return fighterAt(state, tile) !== undefined || notesOn(state, tile).length > 0;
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
      {notesOn(state, tile).map(({ name, text }, index) => (
        <p key={index} class="muted">
          <b class="gold">{name}.</b> {text}
        </p>
      ))}
    </div>
  );
}
