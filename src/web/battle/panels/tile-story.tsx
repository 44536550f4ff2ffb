import type { Tile } from "../../../battle/board.ts";
import { type Fighter, isMob } from "../../../battle/fighter.ts";
import { type BattleState, fighterAt } from "../../../battle/state.ts";
import type { Command } from "../orders/command.ts";
import { describeThreat, groundNotes, markNote, type Note, statsOf, traitsOf } from "../words/fighters.ts";
import { Health } from "./health.tsx";

function notesOn(state: BattleState, tile: Tile): Note[] {
  const fighter = fighterAt(state, tile);
  const ground = groundNotes(state).filter((note) => note.ground === tile.ground);
  return [...(fighter ? traitsOf(state, fighter) : []), markNote(state, tile) ?? [], ...ground].flat();
}

export function hasStory(state: BattleState, tile: Tile): boolean {
  return fighterAt(state, tile) !== undefined || notesOn(state, tile).length > 0;
}

function FighterFacts({ command, fighter }: { command: Command; fighter: Fighter }) {
  const threat = command.forecast.value.threats.find(({ mob }) => mob === fighter);
  const { name, rank } = fighter.profile;
  return (
    <>
      <div class="row between">
        <span class="battle-name">{name}</span>
        {rank > 0 && <span class="muted battle-loss">{`${isMob(fighter) ? "Tier" : "Level"} ${rank}`}</span>}
      </div>
      <Health fighter={fighter} />
      <dl class="battle-stats">
        {statsOf(command.controller.state.value, fighter).map((stat) => (
          <div key={stat.name}>
            <dt>{stat.name}</dt>
            <dd>{stat.text}</dd>
          </div>
        ))}
      </dl>
      {threat?.victim && (
        <b
          class={threat.deed === "heal" ? "good" : "bad"}
        >{`${describeThreat(threat)} for ${threat.amount}`}</b>
      )}
    </>
  );
}

/** Who stands on a tile, what they can do, and what the ground does. */
export function TileStory({ command, tile }: { command: Command; tile: Tile }) {
  const state = command.controller.state.value;
  const fighter = fighterAt(state, tile);
  return (
    <div class="battle-story stack">
      {fighter && <FighterFacts command={command} fighter={fighter} />}
      {notesOn(state, tile).map(({ name, text }) => (
        <p key={name} class="muted">
          <b class="gold">{name}.</b> {text}
        </p>
      ))}
    </div>
  );
}
