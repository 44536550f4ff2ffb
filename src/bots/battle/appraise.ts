import { resolveIntent } from "../../battle/combat/intents.ts";
import { type Fighter, isMob, isStanding } from "../../battle/fighter.ts";
import { type BattleState, cloneBattle, fighterAt, fightersOf } from "../../battle/state.ts";
import { adjusted, figureOf } from "../../battle/traits/figures.ts";
import { react } from "../../battle/traits/reactions.ts";
import { expireStatuses } from "../../battle/traits/statuses.ts";
import { bringMarkedMobs, crushRemains } from "../../battle/waves/spawning.ts";
import { menaceOf } from "./menace.ts";
import { WEIGHTS } from "./weights.ts";

const DECIDED = 10_000;

/** What a fighter with this much health is worth to the player. The last points of health count most. */
export function worthOf(state: BattleState, { profile }: Fighter, health: number): number {
  if (health <= 0) return profile.side === "banner" ? -WEIGHTS.bannerFallen : 0;
  const root = Math.sqrt(health);
  if (profile.side === "banner") return WEIGHTS.bannerHealth * health + WEIGHTS.bannerRootOfHealth * root;
  if (profile.side === "squad")
    return WEIGHTS.squadAlive + WEIGHTS.squadHealth * health + WEIGHTS.squadRootOfHealth * root;
  const ranged = profile.figures.max_range.usual > 1 ? WEIGHTS.mobRanged : 0;
  const danger = WEIGHTS.mobAlive + WEIGHTS.mobBlow * menaceOf(state, profile) + ranged;
  return -(danger + WEIGHTS.mobHealth * health + WEIGHTS.mobRootOfHealth * root);
}

function worthOfAll(state: BattleState, fighters: readonly Fighter[]): number {
  let worth = 0;
  for (const fighter of fighters) worth += worthOf(state, fighter, fighter.health);
  return worth;
}

/** What the mobs cost that a wave has still to bring after it has begun. */
function costOfStragglers({ marks, stages }: BattleState): number {
  let cost = 0;
  for (const { wave } of marks) if (stages[wave] === "started") cost += WEIGHTS.straggler;
  return cost;
}

/** What a fighter's statuses are worth to the player, by how they change what it deals and takes. */
function worthOfStatuses(state: BattleState, fighter: Fighter): number {
  if (fighter.statuses.length === 0 || !isStanding(fighter)) return 0;
  const bare = { ...fighter, statuses: [] };
  const deals = figureOf(state, fighter, "damage") / figureOf(state, bare, "damage");
  const taken = (holder: Fighter) => 1 + adjusted(state, holder, "damage_taken", 100);
  return WEIGHTS.statuses * (deals - taken(fighter) / taken(bare)) * (isMob(fighter) ? -1 : 1);
}

/** Plays what is certain of the mobs' turn, which is all but where they walk, and says how those now here fare. */
function playMobsTurn(state: BattleState, fighters: readonly Fighter[]): number {
  expireStatuses(fighters, "player");
  for (const mob of state.mobs) if (isStanding(mob)) resolveIntent(state, mob);
  const blocked = state.marks.some(({ tile }) => fighterAt(state, tile));
  if (blocked) crushRemains(state);
  let worth = -costOfStragglers(state);
  expireStatuses(fighters, "mobs");
  if (blocked) bringMarkedMobs(state);
  for (const holder of fighters) {
    if (holder.profile.reactions.size > 0 && isStanding(holder))
      react(state, { trigger: "round_start", holder });
  }
  for (const fighter of fighters) worth += worthOfStatuses(state, fighter);
  return worth + worthOfAll(state, fighters);
}

/** `appraise` for a clone that is of no further use: it plays on in it. */
export function appraiseTrial(trial: BattleState): number {
  const mana = WEIGHTS.mana * trial.mana;
  if (trial.outcome)
    return (
      mana + worthOfAll(trial, [trial.banner, ...trial.squads]) + (trial.outcome.won ? DECIDED : -DECIDED)
    );
  const fighters = fightersOf(trial);
  let pending = 0;
  for (const squad of trial.squads) if (isStanding(squad) && !squad.attacked) pending++;
  const now = worthOfAll(trial, fighters) - costOfStragglers(trial);
  const change = playMobsTurn(trial, fighters) - now;
  return mana + now + (WEIGHTS.intents * change) / (1 + WEIGHTS.pendingSquad * pending);
}

/** How good a position is for the player, once the intents shown are played out. Only differences mean anything. */
export function appraise(state: BattleState): number {
  return appraiseTrial(cloneBattle(state));
}
