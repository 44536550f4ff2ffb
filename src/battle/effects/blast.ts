import { type GroundRule, sizeOf } from "../traits/reactions.ts";

/** Marks tiles that go off when the round ends. Of two blasts on one tile, the greater stays. */
export const blast: GroundRule = (state, tiles, effect, occasion, emit) => {
  const amount = sizeOf(state, effect, occasion);
  const { id } = occasion.holder;
  const set = tiles.filter(
    ({ index }) => !state.blasts.some((other) => other.tile === index && other.amount >= amount),
  );
  if (amount === 0 || set.length === 0) return;
  const kept = state.blasts.filter(({ tile }) => !set.some(({ index }) => index === tile));
  state.blasts = [...kept, ...set.map(({ index }) => ({ tile: index, by: id, amount }))];
  emit?.({ type: "blast_set", id, tiles: set.map(({ point }) => point), amount });
};
