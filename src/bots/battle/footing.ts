import { distance, stepsFrom, type Tile } from "../../battle/board.ts";
import { blowDamage } from "../../battle/combat/damage.ts";
import { aimedTile, partingDamage } from "../../battle/combat/intents.ts";
import type { Fighter } from "../../battle/fighter.ts";
import { canHit } from "../../battle/sight.ts";
import type { BattleState } from "../../battle/state.ts";
import { W, worthOf } from "./appraise.ts";

export type StepsToEnemy = (tile: Tile) => number;

/** Measured to the mobs, or to the marks while there are none. */
export function stepsToEnemy(state: BattleState): StepsToEnemy {
  const enemies = state.mobs.length > 0 ? state.mobs : state.marks;
  if (enemies.length === 0) return () => 0;
  return stepsFrom(
    state.board.tiles,
    enemies.map(({ tile }) => tile),
  );
}

/** What a tile is worth to a squad next round: cover, the banner near, and the enemy at a useful distance. */
export function footing(
  state: BattleState,
  squad: Fighter,
  tile: Tile,
  toEnemy: StepsToEnemy | undefined,
): number {
  const { minRange, defense } = squad.profile;
  let score = (tile.ground === "cover" ? W.cover : 0) - W.home * Math.min(tile.stepsToBanner, 6);
  if (toEnemy) {
    const steps = toEnemy(tile);
    if (state.mobs.length === 0) return score - W.near * Math.abs(steps - W.mark);
    score -= W.far * Math.abs(steps - minRange);
  }
  for (const { tile: from, profile } of state.mobs) {
    if (distance(from, tile) <= profile.movement + profile.maxRange) {
      score -= (W.exposure * Math.max(1, profile.damage - defense) * 5) / Math.sqrt(squad.health);
    }
  }
  return score;
}

/** Roughly what ending the round on a tile costs a squad. It only picks which tiles are tried in full. */
export function peril(state: BattleState, squad: Fighter, tile: Tile): number {
  let damage = 0;
  for (const mob of state.mobs) {
    const { intent } = mob;
    if (!intent) continue;
    if (tile !== squad.tile) damage += partingDamage(state, mob, squad);
    const hits =
      intent.type === "strike"
        ? aimedTile(state, mob) === tile
        : intent.target === squad.id && canHit(state.board, mob.profile, mob.tile, tile);
    if (hits) damage += blowDamage(state, mob, squad, tile);
  }
  let remains = 0;
  for (const mark of state.marks) {
    if (mark.tile !== tile) continue;
    if (mark.rising) remains = W.remains;
    else damage += state.setup.content.settings.arrivalDamage;
  }
  return damage === 0
    ? -remains
    : worthOf(squad, squad.health) - worthOf(squad, squad.health - damage) - remains;
}
