import type { Condition } from "../../army/traits.ts";
import type { Tile } from "../board.ts";
import { areFriends, type Fighter, isNest, isStanding, isWounded } from "../fighter.ts";
import { isCreep, isPit } from "../ground.ts";
import type { BattleState } from "../state.ts";
import { strengthOf } from "./statuses.ts";

/** `tile` is where the holder stands, or would stand. */
type Test = (state: BattleState, holder: Fighter, tile: Tile, other: Fighter | undefined) => boolean;

function ofOther(test: (state: BattleState, other: Fighter, holder: Fighter) => boolean): Test {
  return (state, holder, _tile, other) => other !== undefined && test(state, other, holder);
}

export const CONDITIONS: Record<Condition, Test> = {
  wounded: (_state, holder) => isWounded(holder),
  unwounded: (_state, holder) => !isWounded(holder),
  in_cover: (_state, _holder, tile) => tile.ground === "cover",
  on_creep: (state, _holder, tile) => isCreep(state, tile),
  moved: (_state, holder) => holder.moved,
  unmoved: (_state, holder) => !holder.moved,
  nest_stands: ({ mobs }) => mobs.some(isNest),
  other_unhurt: ofOther((_state, { health, profile }) => health === profile.maxHealth),
  other_wounded: ofOther((_state, other) => isWounded(other)),
  other_fallen: ofOther((_state, other) => !isStanding(other)),
  other_poisoned: ofOther((_state, other) => strengthOf(other, "poisoned") > 0),
  other_is_foe: ofOther((_state, other, holder) => !areFriends(holder, other)),
  other_is_friend: ofOther((_state, other, holder) => areFriends(holder, other)),
  other_on_creep: ofOther((state, other) => isCreep(state, other.tile)),
  other_is_nest: ofOther((_state, other) => isNest(other)),
  other_in_pit: ofOther((state, other) => isPit(state, other.tile)),
};
