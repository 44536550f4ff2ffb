import type { Condition } from "../../army/traits.ts";
import type { Tile } from "../board.ts";
import { areFriends, type Fighter, isWounded } from "../fighter.ts";

/** `tile` is where the holder stands, or would stand. */
type Test = (holder: Fighter, tile: Tile, other: Fighter | undefined) => boolean;

export const CONDITIONS: Record<Condition, Test> = {
  wounded: isWounded,
  in_cover: (_holder, tile) => tile.ground === "cover",
  other_wounded: (_holder, _tile, other) => other !== undefined && isWounded(other),
  other_is_foe: (holder, _tile, other) => other !== undefined && !areFriends(holder, other),
  other_is_friend: (holder, _tile, other) => other !== undefined && areFriends(holder, other),
};
