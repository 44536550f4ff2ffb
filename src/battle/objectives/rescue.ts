import { distance, type Tile, tilesAt } from "../board.ts";
import { type Fighter, isStanding } from "../fighter.ts";
import { isCreep } from "../ground.ts";
import type { BattleState } from "../state.ts";
import { type ObjectiveRule, objectiveOf, winIfUnopposed, won } from "./rule.ts";

function rescuerOn({ squads, mobs }: BattleState, tile: Tile): Fighter | undefined {
  if (mobs.some((mob) => distance(mob.tile, tile) === 1)) return undefined;
  return squads.find((squad) => squad.tile === tile && isStanding(squad));
}

function places({ board, captives }: BattleState): Tile[] {
  return tilesAt(board, captives);
}

/** A squad frees a captive by ending the round there with no mob beside it. Otherwise creep there is their end. */
export const rescue: ObjectiveRule = {
  guards: false,
  endRound(state, emit) {
    for (const tile of places(state)) {
      const rescuer = rescuerOn(state, tile);
      if (!rescuer && !isCreep(state, tile)) continue;
      state.captives = state.captives.filter((index) => index !== tile.index);
      if (rescuer) state.freed++;
      emit?.(
        rescuer
          ? { type: "captive_freed", id: rescuer.id, at: tile.point }
          : { type: "captive_lost", at: tile.point },
      );
    }
  },
  judge(state) {
    const needed = objectiveOf(state.setup).captives;
    if (state.freed >= needed) return won("captives freed");
    if (state.freed + state.captives.length < needed) return { won: false, reason: "captives lost" };
    return winIfUnopposed(state);
  },
  progress: ({ setup, freed }) => ({ done: freed, of: objectiveOf(setup).captives, unit: "captives" }),
  places,
};
