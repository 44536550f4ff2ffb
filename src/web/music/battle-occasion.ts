import { mobOf } from "../../battle/content.ts";
import type { BattleState } from "../../battle/state.ts";
import { isBoss } from "../../battle/waves/line-up.ts";
import type { Occasion } from "./mood.ts";

/** A boss has its own music for as long as it stands on the field. */
export function battleOccasion({ mobs, setup: { content } }: BattleState): Occasion {
  return mobs.some(({ profile }) => isBoss(content, mobOf(content, profile.kind))) ? "boss" : "battle";
}
