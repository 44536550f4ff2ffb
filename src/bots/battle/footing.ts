import { distance, stepsFrom, type Tile } from "../../battle/board.ts";
import { blowDamage } from "../../battle/combat/damage.ts";
import { aimedTile, partingDamage } from "../../battle/combat/intents.ts";
import type { Fighter } from "../../battle/fighter.ts";
import { canHit } from "../../battle/sight.ts";
import type { BattleState } from "../../battle/state.ts";
import { costOfDamage } from "./appraise.ts";
import { WEIGHTS } from "./weights.ts";

/** What a tile is worth to a squad next round: in cover, near the banner and out of the mobs' reach. */
export function footing(state: BattleState, squad: Fighter, tile: Tile): number {
  let exposure = 0;
  for (const { tile: from, profile } of state.mobs) {
    if (distance(from, tile) > profile.movement + profile.maxRange) continue;
    exposure += Math.max(1, profile.damage - squad.profile.defense);
  }
  return (
    (tile.ground === "cover" ? WEIGHTS.cover : 0) -
    WEIGHTS.stepFromBanner * tile.stepsToBanner -
    (WEIGHTS.exposure * exposure) / Math.sqrt(squad.health)
  );
}

/** For squads with nothing to hit: draws them to the mobs, or behind the banner while a wave is only marked. */
export function approach(state: BattleState): (squad: Fighter, tile: Tile) => number {
  const fighting = state.mobs.length > 0;
  const enemies = (fighting ? state.mobs : state.marks).map(({ tile }) => tile);
  if (enemies.length === 0) return () => 0;
  const steps = stepsFrom(state.board.tiles, enemies);
  if (!fighting) return (_, tile) => WEIGHTS.stepFromMarks * steps(tile);
  return (squad, tile) => -WEIGHTS.stepFromMobs * Math.abs(steps(tile) - squad.profile.minRange);
}

/** What ending the round on a tile costs a squad, if no mob is stopped first. */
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
  let crushed = 0;
  for (const mark of state.marks) {
    if (mark.tile !== tile) continue;
    if (mark.rising) crushed += WEIGHTS.remains;
    else damage += state.setup.content.settings.arrivalDamage;
  }
  return (damage > 0 ? costOfDamage(squad, damage) : 0) - crushed;
}
