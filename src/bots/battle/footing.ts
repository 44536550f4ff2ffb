import { distance, stepsFrom, type Tile } from "../../battle/board.ts";
import { blowDamage } from "../../battle/combat/damage.ts";
import { aimedTile } from "../../battle/combat/intents.ts";
import { creepAmount } from "../../battle/creep/harm.ts";
import { type Fighter, isNest } from "../../battle/fighter.ts";
import { willBeCreep } from "../../battle/ground.ts";
import { objectiveRule } from "../../battle/objectives/registry.ts";
import { objectiveOf } from "../../battle/objectives/rule.ts";
import { canHit } from "../../battle/sight.ts";
import { type BattleState, hasBanner } from "../../battle/state.ts";
import { arrivalDamage } from "../../battle/waves/spawning.ts";
import { menaceOf } from "./menace.ts";
import type { Post } from "./pursuit.ts";
import { quarryOf, type Temper } from "./temper.ts";
import { WEIGHTS } from "./weights.ts";
import { worthOf } from "./worth.ts";

export type TileWorth = (tile: Tile) => number;

/** What a tile is worth to a squad next round: in cover, near the banner and its post, off creep and out of the mobs' reach. */
export function footingFor(state: BattleState, squad: Fighter, post: Post | undefined): TileWorth {
  const frailty = WEIGHTS.exposure / Math.sqrt(squad.health);
  const threats = state.mobs
    .filter((mob) => !isNest(mob))
    .map(({ tile, profile }) => ({
      from: tile,
      range: profile.figures.movement.usual + profile.figures.max_range.usual,
      cost: frailty * Math.max(1, menaceOf(state, profile) - squad.profile.figures.defense.usual),
    }));
  const { banner, board } = state;
  const leash = hasBanner(state) ? WEIGHTS.stepFromBanner : 0;
  return (tile) => {
    const strayed = banner.tile === board.banner ? tile.stepsToBanner : distance(tile, banner.tile);
    let worth = (tile.ground === "cover" ? WEIGHTS.cover : 0) - leash * strayed;
    if (post) worth -= post.pull * post.steps(tile);
    if (willBeCreep(state, tile)) worth -= WEIGHTS.onCreep;
    for (const { from, range, cost } of threats) if (distance(from, tile) <= range) worth -= cost;
    return worth;
  };
}

/** Those that the objective names, if it does. Squads that have somewhere to be seek nobody out. */
function enemiesOf(state: BattleState, temper: Temper): Tile[] {
  const { id } = objectiveOf(state.setup);
  if (id === "rescue" || id === "escape") return [];
  const tiles = quarryOf(state, temper).map(({ tile }) => tile);
  const places = objectiveRule(state.setup).places(state);
  const named = tiles.filter((tile) => places.includes(tile));
  return named.length > 0 ? named : tiles;
}

/** For squads with nothing to hit: draws them to the mobs, or behind the banner while a wave is only marked. */
export function approach(state: BattleState, temper: Temper): (squad: Fighter, tile: Tile) => number {
  const enemies = enemiesOf(state, temper);
  const fighting = enemies.length > 0;
  if (!fighting && hasBanner(state)) enemies.push(...state.marks.map(({ tile }) => tile));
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
  const ofCreep = state.round > 0 ? creepAmount(state, squad) : 0;
  const unhurt = worthOf(state, squad, squad.health);
  return (tile) => {
    let damage = willBeCreep(state, tile) ? ofCreep : 0;
    for (const blast of state.blasts) if (blast.tile === tile.index) damage += blast.amount;
    for (const { mob, aimed } of strikes) if (aimed === tile) damage += blowDamage(state, mob, squad, tile);
    for (const mob of shooters)
      if (canHit(state, mob, mob.tile, tile)) damage += blowDamage(state, mob, squad, tile);
    for (const mark of state.marks) if (mark.tile === tile) damage += arrivalDamage(state, mark);
    return damage > 0 ? unhurt - worthOf(state, squad, squad.health - damage) : 0;
  };
}
