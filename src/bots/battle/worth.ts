import { type Fighter, isMob, isNest, isStanding } from "../../battle/fighter.ts";
import { CLEAN } from "../../battle/ground.ts";
import type { BattleState } from "../../battle/state.ts";
import { adjusted, figureOf } from "../../battle/traits/figures.ts";
import { menaceOf } from "./menace.ts";
import { withoutStatuses } from "./openings.ts";
import { WEIGHTS } from "./weights.ts";

// What the things on the board are worth to the player.

/** What a fighter with this much health is worth. The last points of health count most. */
export function worthOf(state: BattleState, fighter: Fighter, health: number): number {
  if (health <= 0) return 0;
  const { profile } = fighter;
  const root = Math.sqrt(health);
  if (profile.side === "banner") return WEIGHTS.bannerHealth * health + WEIGHTS.bannerRootOfHealth * root;
  if (profile.side === "squad")
    return WEIGHTS.squadAlive + WEIGHTS.squadHealth * health + WEIGHTS.squadRootOfHealth * root;
  if (isNest(fighter)) return -WEIGHTS.nestHealth * health;
  const ranged = profile.figures.max_range.usual > 1 ? WEIGHTS.mobRanged : 0;
  // Counted beforehand, or the blow that begins a second phase would look like a mistake.
  const phase = profile.hasSecondPhase ? WEIGHTS.secondPhase : 0;
  const danger = WEIGHTS.mobAlive + WEIGHTS.mobBlow * menaceOf(state, profile) + ranged + phase;
  return -(danger + WEIGHTS.mobHealth * health + WEIGHTS.mobRootOfHealth * root);
}

export function worthOfAll(state: BattleState, fighters: readonly Fighter[]): number {
  let worth = 0;
  for (const fighter of fighters) worth += worthOf(state, fighter, fighter.health);
  return worth;
}

/** What the mobs cost that are summoned, or that a wave has still to bring after it has begun. */
export function costOfStragglers({ marks, stages }: BattleState): number {
  let cost = 0;
  for (const { wave, duty } of marks)
    if (stages[wave] === "started" || duty === "summoned") cost += WEIGHTS.straggler;
  return cost;
}

/** Most battles are over by then. */
const ROUNDS_AHEAD = 4;

/** The creep that is there, and what its sources will add in the rounds to come. A wounded source has fewer. */
export function costOfCreep({ creep, mobs }: BattleState, roundsLeft: number): number {
  let tiles = 0;
  for (const owner of creep) if (owner !== CLEAN) tiles++;
  let spread = 0;
  for (const { profile, health } of mobs)
    spread += profile.figures.spread.usual * (0.5 + (0.5 * health) / profile.maxHealth);
  const rounds = Math.min(ROUNDS_AHEAD, roundsLeft - 1);
  return rounds * (WEIGHTS.creepTile * tiles + WEIGHTS.spreadTile * spread);
}

function takenBy(state: BattleState, fighter: Fighter): number {
  return 1 + adjusted(state, fighter, "damage_taken", 100);
}

/** How many times greater its statuses make a fighter's figure. */
function factorOf(
  state: BattleState,
  fighter: Fighter,
  bare: Fighter,
  figure: "damage" | "movement",
): number {
  return Math.max(0.01, figureOf(state, fighter, figure)) / Math.max(0.01, figureOf(state, bare, figure));
}

/** What a fighter's statuses will do next round: to what it deals and takes, to its move and to its health. */
export function worthOfStatuses(state: BattleState, fighter: Fighter): number {
  const { statuses, health } = fighter;
  if (statuses.length === 0 || !isStanding(fighter)) return 0;
  const bare = withoutStatuses(fighter);
  const blows = factorOf(state, fighter, bare, "damage") - takenBy(state, fighter) / takenBy(state, bare);
  const edge = WEIGHTS.statuses * blows + WEIGHTS.rooted * (factorOf(state, fighter, bare, "movement") - 1);
  let poison = 0;
  for (const { amount = 0, extraRounds = 0 } of statuses) poison += amount * (1 + extraRounds);
  const wasting = worthOf(state, fighter, Math.max(1, health - poison)) - worthOf(state, fighter, health);
  return (isMob(fighter) ? -edge : edge) + wasting;
}
