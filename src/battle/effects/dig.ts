import { isUnclaimed } from "../ground.ts";
import { wagonRoute } from "../objectives/escort.ts";
import { objectiveOf } from "../objectives/rule.ts";
import type { GroundRule } from "../traits/reactions.ts";

/** Only in bare floor that nobody and nothing has a claim on, so that a pit never makes an objective impossible. */
export const dig: GroundRule = (state, tiles, _effect, _occasion, emit) => {
  const route = objectiveOf(state.setup).id === "escort" ? wagonRoute(state).map(({ index }) => index) : [];
  const needed = [...state.exits, ...state.captives, ...state.chests, ...route];
  for (const tile of tiles) {
    if (tile.ground !== "floor" || !isUnclaimed(state, tile) || needed.includes(tile.index)) continue;
    state.dugPits = [...state.dugPits, tile.index];
    emit?.({ type: "pit_dug", at: tile.point });
  }
};
