import { distance, stepsFrom, type Tile } from "../../battle/board.ts";
import { blowDamage } from "../../battle/combat/damage.ts";
import { aimedTile } from "../../battle/combat/intents.ts";
import type { Fighter } from "../../battle/fighter.ts";
import { canHit } from "../../battle/sight.ts";
import type { BattleState } from "../../battle/state.ts";
import { sizeOf, targetsOf } from "../../battle/traits/reactions.ts";
import { arrivalDamage } from "../../battle/waves/spawning.ts";
import { costOfDamage } from "./appraise.ts";
import { WEIGHTS } from "./weights.ts";

/** What a tile is worth to a squad next round: in cover, near the banner and out of the mobs' reach. */
export function footing(state: BattleState, squad: Fighter, tile: Tile): number {
  let exposure = 0;
  for (const { tile: from, profile } of state.mobs) {
    const { movement, max_range, damage } = profile.figures;
    if (distance(from, tile) > movement.usual + max_range.usual) continue;
    exposure += Math.max(1, damage.usual - squad.profile.figures.defense.usual);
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
  return (squad, tile) =>
    -WEIGHTS.stepFromMobs * Math.abs(steps(tile) - squad.profile.figures.min_range.usual);
}

/** What the mobs that aim at a squad take from it if it leaves its tile. */
function partingDamage(state: BattleState, squad: Fighter): number {
  let damage = 0;
  for (const mob of state.mobs) {
    const reactions = mob.profile.reactions.get("target_leaves");
    if (!reactions || aimedTile(state, mob) !== squad.tile) continue;
    const occasion = { trigger: "target_leaves", holder: mob, other: squad } as const;
    for (const { effect } of reactions) {
      if (effect.effect === "damage" && targetsOf(state, effect, occasion).includes(squad))
        damage += sizeOf(state, effect, occasion);
    }
  }
  return damage;
}

/** What ending the round on a tile costs a squad, if no mob is stopped first. */
export function perilFor(state: BattleState, squad: Fighter): (tile: Tile) => number {
  const parting = partingDamage(state, squad);
  return (tile) => peril(state, squad, tile, tile === squad.tile ? 0 : parting);
}

function peril(state: BattleState, squad: Fighter, tile: Tile, parting: number): number {
  let damage = parting;
  for (const mob of state.mobs) {
    const { intent } = mob;
    if (!intent) continue;
    const hits =
      intent.type === "strike"
        ? aimedTile(state, mob) === tile
        : intent.target === squad.id && canHit(state, mob, mob.tile, tile);
    if (hits) damage += blowDamage(state, mob, squad, tile);
  }
  let crushed = 0;
  for (const mark of state.marks) {
    if (mark.tile !== tile) continue;
    if (mark.rising) crushed += WEIGHTS.remains;
    else damage += arrivalDamage(state, mark);
  }
  return (damage > 0 ? costOfDamage(squad, damage) : 0) - crushed;
}
