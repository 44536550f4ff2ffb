import { isMob, isStanding } from "../fighter.ts";
import { cleanseTiles, isSource, layCreep, WILD } from "../ground.ts";
import type { GroundRule } from "../traits/reactions.ts";

/** What a source lays is its own: it spreads on, and is washed away with it. */
export const creep: GroundRule = (state, tiles, _effect, { holder }, emit) => {
  const by = isMob(holder) && isStanding(holder) && isSource(state, holder) ? holder.id : WILD;
  layCreep(
    state,
    tiles.map(({ index }) => ({ tile: index, by })),
    emit,
  );
};

/** The tiles are not taken this round either. */
export const cleanse: GroundRule = (state, tiles, _effect, _occasion, emit) => {
  cleanseTiles(state, tiles, emit);
  const held = tiles.filter(({ index }) => state.hatched.some(({ tile }) => tile === index));
  if (held.length === 0) return;
  state.hatched = state.hatched.filter(({ tile }) => !held.some(({ index }) => index === tile));
  emit?.({ type: "creep_held", tiles: held.map(({ point }) => point) });
};
