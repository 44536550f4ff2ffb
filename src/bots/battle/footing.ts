import { distance, stepsFrom, type Tile } from "../../battle/board.ts";
import { blowDamage } from "../../battle/combat/damage.ts";
import { aimedTile } from "../../battle/combat/intents.ts";
import type { Fighter } from "../../battle/fighter.ts";
import { canHit } from "../../battle/sight.ts";
import type { BattleState } from "../../battle/state.ts";
import { arrivalDamage } from "../../battle/waves/spawning.ts";
import { worthOf } from "./appraise.ts";
import { menaceOf } from "./menace.ts";
import { WEIGHTS } from "./weights.ts";

export type TileWorth = (tile: Tile) => number;

/** What a tile is worth to a squad next round: in cover, near the banner and out of the mobs' reach. */
export function footingFor(state: BattleState, squad: Fighter): TileWorth {
  const frailty = WEIGHTS.exposure / Math.sqrt(squad.health);
  const threats = state.mobs.map(({ tile, profile }) => ({
    from: tile,
    range: profile.figures.movement.usual + profile.figures.max_range.usual,
    cost: frailty * Math.max(1, menaceOf(state, profile) - squad.profile.figures.defense.usual),
  }));
  return (tile) => {
    let worth = (tile.ground === "cover" ? WEIGHTS.cover : 0) - WEIGHTS.stepFromBanner * tile.stepsToBanner;
    for (const { from, range, cost } of threats) if (distance(from, tile) <= range) worth -= cost;
    return worth;
  };
}

/** For squads with nothing to hit: draws them to the mobs, or behind the banner while a wave is only marked. */
export function approach(state: BattleState): (squad: Fighter, tile: Tile) => number {
  const fighting = state.mobs.length > 0;
  const enemies = (fighting ? state.mobs : state.marks).map(({ tile }) => tile);
  if (enemies.length === 0) return () => 0;
  const walk = stepsFrom(state.board.tiles, enemies);
  const steps = (tile: Tile) => Math.min(walk(tile), state.board.tiles.length);
  if (!fighting) return (_, tile) => WEIGHTS.stepFromMarks * steps(tile);
  return (squad, tile) =>
    -WEIGHTS.stepFromMobs * Math.abs(steps(tile) - squad.profile.figures.min_range.usual);
}

/** A quick guess at what ending the round on a tile costs a squad. It only picks the tiles that are played out. */
export function perilFor(state: BattleState, squad: Fighter): TileWorth {
  const strikes = state.mobs
    .filter(({ intent }) => intent?.type === "strike")
    .map((mob) => ({ mob, aimed: aimedTile(state, mob) }));
  const shooters = state.mobs.filter(
    ({ intent }) => intent && "target" in intent && intent.target === squad.id,
  );
  const unhurt = worthOf(state, squad, squad.health);
  return (tile) => {
    let damage = 0;
    for (const { mob, aimed } of strikes) if (aimed === tile) damage += blowDamage(state, mob, squad, tile);
    for (const mob of shooters)
      if (canHit(state, mob, mob.tile, tile)) damage += blowDamage(state, mob, squad, tile);
    for (const mark of state.marks) if (mark.tile === tile) damage += arrivalDamage(state, mark);
    return damage > 0 ? unhurt - worthOf(state, squad, squad.health - damage) : 0;
  };
}
