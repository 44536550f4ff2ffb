import { isMob } from "../fighter.ts";
import { isUnclaimed } from "../ground.ts";
import { nearestFreeTile } from "../movement.ts";
import { type GroundRule, sizeOf } from "../traits/reactions.ts";

/** Marks mobs on the free tiles nearest to those aimed at. They arrive next round, and carry nothing. */
export const summon: GroundRule = (state, tiles, effect, occasion, emit) => {
  const { mob: kind } = effect;
  const { wave } = occasion.holder;
  if (kind === undefined || !isMob(occasion.holder)) return;
  const there = [...state.mobs, ...state.marks].filter(({ duty }) => duty === "summoned").length;
  const count = Math.min(sizeOf(state, effect, occasion), state.setup.content.settings.mostSummoned - there);
  for (let nth = 0; nth < count; nth++) {
    const near = tiles[nth % tiles.length];
    const tile = near && nearestFreeTile(state, near, isUnclaimed);
    if (!tile) return;
    state.marks = [...state.marks, { kind, wave, duty: "summoned", tile, rising: false }];
    emit?.({ type: "marked", wave, kind, at: tile.point, rising: false });
  }
};
