import { directionTo, distance, tileBeside } from "../board.ts";
import { isVacant } from "../ground.ts";
import type { EffectRule } from "../traits/reactions.ts";
import { strengthOf } from "../traits/statuses.ts";
import { isMovable } from "./swap.ts";

/** The holder leaps to the tile in front of its target, if that is free and it is not rooted. No parting blow is quick enough. */
export const charge: EffectRule = (state, target, _effect, { holder }, emit) => {
  if (!isMovable(holder) || strengthOf(holder, "rooted") === 1 || distance(holder.tile, target.tile) < 2)
    return;
  const tile = tileBeside(state.board, target.tile, directionTo(target.tile, holder.tile));
  if (!tile || !isVacant(state, tile) || !Number.isFinite(tile.stepsToBanner)) return;
  emit?.({ type: "moved", id: holder.id, path: [holder.tile.point, tile.point] });
  holder.tile = tile;
};
