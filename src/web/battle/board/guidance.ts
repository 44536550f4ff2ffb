import type { Tile } from "../../../battle/board.ts";
import { movesOf } from "../../../battle/combat/orders.ts";
import { castsOf } from "../../../battle/combat/spells.ts";
import { type Fighter, isMob } from "../../../battle/fighter.ts";
import { reach } from "../../../battle/movement.ts";
import { canHit } from "../../../battle/sight.ts";
import { type BattleState, fighterAt, fighterWithId } from "../../../battle/state.ts";
import type { Point } from "../../../core/grid.ts";
import type { Command } from "../orders/command.ts";
import { type Plan, strikable } from "../orders/plan.ts";

/** What the board shows of the player's choices, while it waits for an order. */
export interface Guidance {
  readonly selected?: Point;
  readonly cursor?: Point;
  readonly moves: readonly Point[];
  readonly targets: readonly Point[];
  /** The tiles that a squad can hit, or that a mob could threaten next round. */
  readonly range: readonly Point[];
  readonly hostileRange: boolean;
  readonly plan?: Plan;
}

export const NO_GUIDANCE: Guidance = { moves: [], targets: [], range: [], hostileRange: false };

function rangeOf(state: BattleState, fighter: Fighter): Point[] {
  const stands = isMob(fighter) ? reach(state, fighter).map(({ tile }) => tile) : [fighter.tile];
  const covered = (tile: Tile) => stands.some((stand) => canHit(state.board, fighter.profile, stand, tile));
  return state.board.tiles.filter((tile) => tile.open && covered(tile)).map(({ point }) => point);
}

export function guidanceOf(command: Command): Guidance {
  const [state, plan, tile] = [command.controller.state.value, command.plan.value, command.explained.value];
  const [squad, spell, aim] = [command.squad.value, command.spell.value, command.aim.value];
  const base = { ...NO_GUIDANCE, plan, cursor: aim ?? tile?.point };
  if (spell) {
    const casts = aim ? [] : castsOf(state, spell).map(({ at }) => at);
    const occupied = state.board.tiles.filter(
      (place) => casts.includes(place.point) && fighterAt(state, place),
    );
    return { ...base, targets: occupied.map(({ point }) => point) };
  }
  const walk = plan?.actions.every(({ type }) => type === "move") ? plan.after : undefined;
  const attacker = squad && fighterWithId(walk ?? state, squad.id);
  const studied = plan ? undefined : (fighterAt(state, tile) ?? (squad?.moved ? squad : undefined));
  const ranging = walk ? attacker : studied;
  const targets = attacker ? strikable(walk ?? state, attacker) : [];
  return {
    ...base,
    selected: squad?.tile.point,
    moves: squad ? movesOf(state, squad).map((step) => step.tile.point) : [],
    targets: targets.map((mob) => mob.tile.point),
    range: ranging && ranging.id !== state.banner.id ? rangeOf(state, ranging) : [],
    hostileRange: ranging !== undefined && isMob(ranging),
  };
}
