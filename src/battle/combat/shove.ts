import type { Point } from "../../core/grid.ts";
import { tileBeside } from "../board.ts";
import type { Tell } from "../events.ts";
import { type Fighter, isStanding } from "../fighter.ts";
import { type BattleState, fighterAt } from "../state.ts";
import { despawn, hurt } from "./harm.ts";

export interface Shove {
  readonly direction: Point;
  readonly tiles: number;
  readonly by: Fighter | undefined;
}

export function shove(state: BattleState, mob: Fighter, { direction, tiles, by }: Shove, emit: Tell): void {
  if (tiles === 0 || !isStanding(mob) || mob.profile.effects.steadfast) return;
  const { pitTier, collisionDamage } = state.setup.content.settings;
  const from = mob.tile;
  let blocked = false;
  let blocker: Fighter | undefined;
  for (let step = 0; step < tiles && !blocked && mob.tile.open; step++) {
    const next = tileBeside(state.board, mob.tile, direction);
    blocker = fighterAt(state, next);
    const swallows = next?.ground === "pit" && mob.profile.rank <= pitTier;
    if (next && !blocker && (next.open || swallows)) mob.tile = next;
    else blocked = true;
  }
  emit?.({ type: "shoved", id: mob.id, from: from.point, to: mob.tile.point, direction, blocked });
  if (mob.tile.ground === "pit") despawn(state, mob, "pit", by, emit);
  if (!blocked) return;
  const collision = { amount: collisionDamage, cause: "collision", by } as const;
  hurt(state, mob, collision, emit);
  if (blocker) hurt(state, blocker, collision, emit);
}
