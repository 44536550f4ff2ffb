import { movesOf, strikable } from "../../../battle/combat/orders.ts";
import { castsOf } from "../../../battle/combat/spells.ts";
import { isMob } from "../../../battle/fighter.ts";
import type { OrderPreview } from "../../../battle/order-preview.ts";
import { threatenedTiles } from "../../../battle/sight.ts";
import { fighterAt, fighterWithId } from "../../../battle/state.ts";
import type { Point } from "../../../core/grid.ts";
import type { BattleInput } from "../orders/battle-input.ts";

/** What the board shows of the player's choices, while it waits for an order. */
export interface Guidance {
  readonly selected?: Point;
  readonly cursor?: Point;
  readonly moves: readonly Point[];
  readonly targets: readonly Point[];
  /** The empty tiles that the spell in hand can be cast on. */
  readonly spots: readonly Point[];
  /** The tiles that a squad can hit, or that a mob could threaten next round. */
  readonly range: readonly Point[];
  readonly hostileRange: boolean;
  readonly preview?: OrderPreview;
}

export const NO_GUIDANCE: Guidance = { moves: [], targets: [], spots: [], range: [], hostileRange: false };

export function guidanceOf(input: BattleInput): Guidance {
  const [state, preview, tile] = [input.controller.state.value, input.preview.value, input.explained.value];
  const [squad, spell, aim] = [input.squad.value, input.spell.value, input.aim.value];
  const base = { ...NO_GUIDANCE, preview, cursor: aim ?? tile?.point };
  if (spell) {
    const casts = aim ? [] : castsOf(state, spell).map(({ at }) => at);
    const castable = (occupied: boolean) =>
      state.board.tiles
        .filter(
          (place) => casts.includes(place.point) && (fighterAt(state, place) !== undefined) === occupied,
        )
        .map(({ point }) => point);
    return { ...base, targets: castable(true), spots: castable(false) };
  }
  const walk = preview?.actions.every(({ type }) => type === "move") ? preview.after : undefined;
  const attacker = squad && fighterWithId(walk ?? state, squad.id);
  const inspected = preview ? undefined : (fighterAt(state, tile) ?? (squad?.moved ? squad : undefined));
  const ranging = walk ? attacker : inspected;
  const targets = attacker ? strikable(walk ?? state, attacker) : [];
  return {
    ...base,
    selected: squad?.tile.point,
    moves: squad ? movesOf(state, squad).map((step) => step.tile.point) : [],
    targets: targets.map((mob) => mob.tile.point),
    range:
      ranging && ranging.id !== state.banner.id
        ? threatenedTiles(state, ranging).map(({ point }) => point)
        : [],
    hostileRange: ranging !== undefined && isMob(ranging),
  };
}
